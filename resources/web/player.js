
// Plays the mazes or Sokoban levels in the page's data. A game is the list of cells that the player has stood on.

/**
 * @typedef {{key: string, title: string, notes: string}} About The key is that of its stored progress.
 * @typedef {About & {rows: string[], lurd?: string}} Level "-" is floor, and a space lies outside the walls.
 * @typedef {[x: number, y: number, floor: number]} Place The middle of a cell, in cells.
 * @typedef {About & {width: number, height: number, picture: string, places: Place[], passages: number[][],
 *     start: number, goals: number[], route?: number[]}} Maze
 * @typedef {{author: string, notes: string, levels: (Level | Maze)[], art: Record<string, string>,
 *     texts: Record<string, string>}} Data
 *
 * @typedef {object} Rules
 * @property {number} width
 * @property {number} height
 * @property {number} start
 * @property {Place[]} places
 * @property {number[] | undefined} solution The cells after the start.
 * @property {number} reach The most steps that a tap may walk.
 * @property {(cell: number) => number[]} walks Where a step from this cell can go without a push.
 * @property {(cell: number) => number[]} steps The same, with pushes.
 * @property {(from: number, to: number) => void} enter
 * @property {(from: number, to: number) => void} takeBack
 * @property {(cell: number) => boolean} isWon
 * @property {(path: number[]) => void} draw
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const board = /** @type {SVGSVGElement} */ (document.querySelector("svg"));
const chooser = /** @type {HTMLSelectElement} */ (byId("chooser"));

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function addShape(tag, attributes) {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes))
        shape.setAttribute(name, String(value));
    return board.appendChild(shape);
}

/** @type {(piece: SVGElement, place: Place) => SVGElement} */
function put(piece, [x, y]) {
    piece.style.transform = `translate(${x}px, ${y}px)`;
    return piece;
}

/** @type {(art: string, place: Place, side?: number) => SVGElement} */
function addArt(art, place, side = 1) {
    const square = { x: -side / 2, y: -side / 2, width: side, height: side };
    return put(addShape("image", { ...square, href: data.art[art], class: "piece" }), place);
}

/** @type {(level: Level) => Rules} */
function sokobanRules({ rows, lurd }) {
    const width = rows[0].length;
    const squares = [...rows.join("")];
    const places = squares.map((_, at) => /** @type {Place} */ ([at % width + 0.5, Math.floor(at / width) + 0.5, 0]));
    const offsets = [-width, 1, width, -1];
    /** @type {(symbols: string) => number[]} */
    const cellsOf = (symbols) => squares.flatMap((symbol, at) => symbols.includes(symbol) ? [at] : []);
    /** @type {(cell: number) => number[]} */
    const around = (cell) => offsets.map((by) => cell + by).filter((next) =>
        next in places && Math.abs(places[next][0] - places[cell][0]) <= 1);

    for (const at of cellsOf("-.$*@+"))
        addShape("rect", { x: places[at][0] - 0.5, y: places[at][1] - 0.5, width: 1, height: 1, class: "floor" });
    for (const at of cellsOf("#")) {
        const joins = around(at).filter((next) => squares[next] === "#").map((next) => 1 << offsets.indexOf(next - at));
        addArt(`wall${joins.reduce((sum, bit) => sum | bit, 0)}`, places[at], 1.02); // The overlap hides the seams.
    }
    const goals = new Set(cellsOf(".*+"));
    goals.forEach((at) => addArt("goal", places[at]));
    const boxes = new Map(cellsOf("$*").map((at) => [at, addArt("box", places[at])]));
    /** @type {boolean[]} */
    const pushes = [];

    /** @type {(cell: number) => number[]} */
    const walks = (cell) => around(cell).filter((next) => squares[next] !== "#" && !boxes.has(next));
    /** @type {(from: number, to: number) => boolean} */
    const shift = (from, to) => {
        const box = boxes.get(from);
        return box !== undefined && boxes.set(to, box).delete(from);
    };
    const [start] = cellsOf("@+");
    let end = start;
    return {
        width, height: rows.length, start, places, walks, reach: Infinity,
        solution: lurd?.toLowerCase().split("").map((letter) => end += offsets["urdl".indexOf(letter)]),
        steps: (cell) => walks(cell).concat(
            around(cell).filter((next) => boxes.has(next) && walks(next).includes(2 * next - cell))),
        enter: (from, to) => pushes.push(shift(to, 2 * to - from)),
        takeBack: (from, to) => pushes.pop() && shift(2 * to - from, to),
        // A level that starts solved must be disturbed and solved again.
        isWon: () => pushes.includes(true) && [...boxes.keys()].every((at) => goals.has(at)),
        draw: () => boxes.forEach((box, at) =>
            put(box, places[at]).setAttribute("href", data.art[goals.has(at) ? "box-on-goal" : "box"])),
    };
}

/** @type {(maze: Maze) => Rules} */
function mazeRules({ width, height, picture, places, passages, start, goals, route }) {
    addShape("rect", { width, height, rx: 0.4, class: "paper" });
    addShape("image", { width, height, href: picture });
    const trail = addShape("path", { class: "trail" });
    /** @type {(cell: number) => number[]} */
    const steps = (cell) => passages[cell];
    return {
        width, height, start, places, steps, walks: steps,
        reach: 6, // Or a tap on the flag would solve it.
        solution: route?.slice(1),
        enter: () => {},
        takeBack: () => {},
        isWon: (cell) => goals.includes(cell),
        draw: (path) => trail.setAttribute("d", path.map((cell, at) => {
            const [x, y, floor] = places[cell];
            return `${at > 0 && places[path[at - 1]][2] === floor ? "L" : "M"}${x} ${y}`;
        }).join("")),
    };
}

// Chromium gives a local file an empty storage, which keeps nothing, if the page asks before the browser's main process
// has noted the navigation. That process answers this question only afterwards.
await navigator.storage?.persisted().catch(() => {});

// A browser may refuse storage, and the game then goes on without it.
/** @type {(key: string) => {path?: number[], best?: number, level?: number}} */
function recall(key) {
    try {
        return JSON.parse(localStorage.getItem(`gridwright:${key}`) ?? "{}") ?? {};
    } catch {
        return {};
    }
}

/** @type {(key: string, progress: object) => void} */
function store(key, progress) {
    try {
        localStorage.setItem(`gridwright:${key}`, JSON.stringify(progress));
    } catch { /* See above. */ }
}

const pageKey = `page:${data.levels[0].key}:${data.levels.length}`;
let level = data.levels[0];
/** @type {Rules} */
let rules;
/** @type {SVGElement} */
let player;
let path = [0];
/** @type {number | undefined} */
let best;
let demo = 0; // The timer, while the solution is on show. The player's own game is then left as it was.
let isDemo = false;
/** @type {number[]} */
let ownPath = [];
const here = () => path[path.length - 1];

/** @type {(cell: number) => boolean} */
function step(cell) {
    if (rules.isWon(here()) || !rules.steps(here()).includes(cell))
        return false;
    rules.enter(here(), cell);
    path.push(cell);
    return true;
}

/** @type {(moves: number) => void} */
function rewindTo(moves) {
    for (; path.length > Math.max(1, moves + 1); path.pop())
        rules.takeBack(path[path.length - 2], here());
}

// The whole board if its cells are then large enough to tap, and else the part round the player.
function aimCamera() {
    const { width, height } = board.getBoundingClientRect();
    const least = matchMedia("(pointer: coarse)").matches ? 18 : 10;
    const scale = Math.min(72, Math.max(least, Math.min(width / rules.width, height / rules.height)));
    /** @type {(at: number, seen: number, whole: number) => number} */
    const edge = (at, seen, whole) =>
        seen >= whole ? (whole - seen) / 2 : Math.min(whole - seen, Math.max(0, at - seen / 2));
    const [x, y] = rules.places[here()];
    const [across, down] = [width / scale, height / scale];
    board.setAttribute("viewBox", [edge(x, across, rules.width), edge(y, down, rules.height), across, down].join(" "));
}

function show() {
    const isWon = !isDemo && rules.isWon(here());
    if (isWon)
        best = Math.min(best ?? Infinity, path.length - 1);
    if (!isDemo && path.length + (recall(level.key).path?.length ?? 0) > 1)
        store(level.key, { path: path.slice(1), best });
    rules.draw(path);
    put(player, rules.places[here()]);
    aimCamera();
    document.body.classList.toggle("won", isWon);
    byId("status").textContent = [
        isWon && data.texts.won, isDemo && data.texts.solution, data.texts.moves.replace("%1", `${path.length - 1}`),
        best !== undefined && data.texts.best.replace("%1", `${best}`),
    ].filter(Boolean).join(" · ");
    for (const id of ["undo", "restart"])
        byId(id).toggleAttribute("disabled", path.length === 1);
    chooser.selectedOptions[0].text = (best === undefined ? "" : "✓ ") + level.title;
}

// Whatever the player does first ends the solution's replay, and does nothing else.
/** @type {(action: () => unknown) => void} */
function act(action) {
    clearInterval(demo);
    if (isDemo) {
        isDemo = false;
        rewindTo(0);
        ownPath.every(step);
    } else {
        action();
    }
    show();
}

/** @type {(index: number) => void} */
function openLevel(index) {
    clearInterval(demo);
    isDemo = false;
    chooser.selectedIndex = index in data.levels ? index : 0;
    level = data.levels[chooser.selectedIndex];
    board.replaceChildren();
    rules = "rows" in level ? sokobanRules(level) : mazeRules(level);
    path = [rules.start];
    const progress = recall(level.key);
    best = progress.best;
    progress.path?.every(step);
    player = addArt("player", rules.places[here()]);
    const help = data.texts["rows" in level ? "sokobanHelp" : "mazeHelp"];
    byId("notes").textContent = [help, level.notes, data.notes].filter(Boolean).join("\n\n");
    byId("solution").hidden = !rules.solution;
    byId("next").toggleAttribute("disabled", chooser.selectedIndex + 1 === data.levels.length);
    store(pageKey, { level: chooser.selectedIndex });
    show();
}

function playSolution() {
    const cells = [...rules.solution ?? []];
    ownPath = path.slice(1);
    isDemo = true;
    rewindTo(0);
    demo = setInterval(() => step(cells.shift() ?? -1) ? show() : clearInterval(demo), 140);
}

// Of passages that lie about equally near this direction, it takes the one visited longest ago. So four keys reach
// every passage of any grid.
/** @type {(dx: number, dy: number, tolerance: number) => void} */
function steer(dx, dy, tolerance) {
    const [x, y, floor] = rules.places[here()];
    const ways = rules.steps(here()).filter((cell) => rules.places[cell][2] === floor).map((cell) => {
        const [runX, runY] = [rules.places[cell][0] - x, rules.places[cell][1] - y];
        return { cell, likeness: (runX * dx + runY * dy) / Math.hypot(runX, runY) / Math.hypot(dx, dy) };
    });
    const needed = Math.max(tolerance > 0 ? 0.4 : 0.7, ...ways.map(({ likeness }) => likeness - tolerance));
    const [way] = ways.filter(({ likeness }) => likeness >= needed)
        .sort((a, b) => path.lastIndexOf(a.cell) - path.lastIndexOf(b.cell) || b.likeness - a.likeness);
    if (way)
        step(way.cell);
}

/** @type {(isWanted: (rise: number) => boolean) => void} */
function climb(isWanted) {
    const stairs = rules.steps(here()).filter((cell) => isWanted(rules.places[cell][2] - rules.places[here()][2]));
    stairs.sort((a, b) => path.lastIndexOf(a) - path.lastIndexOf(b)).some(step);
}

/** @type {(event: PointerEvent) => void} */
function tap(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
    const distances = rules.places.map((place) => Math.hypot(place[0] - x, place[1] - y));
    const target = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
    if (target === here())
        return climb((rise) => rise !== 0);
    if (distances[target] > 0.8 || step(target))
        return;
    const routes = new Map([[here(), /** @type {number[]} */ ([])]]);
    for (const [cell, route] of routes) {
        for (const next of route.length < rules.reach && !routes.has(target) ? rules.walks(cell) : [])
            routes.set(next, routes.get(next) ?? [...route, next]);
    }
    routes.get(target)?.every(step);
}

/** @type {{x: number, y: number, hasMoved: boolean} | undefined} */
let swipe;
board.addEventListener("pointerdown", (event) => {
    swipe = event.isPrimary && event.button === 0 ? { x: event.clientX, y: event.clientY, hasMoved: false } : undefined;
    board.setPointerCapture(event.pointerId);
});
board.addEventListener("pointermove", (event) => {
    const [dx, dy] = [event.clientX - (swipe?.x ?? 0), event.clientY - (swipe?.y ?? 0)];
    // A flick is one step. Further steps take a longer drag, so that none is made by accident.
    if (swipe && Math.hypot(dx, dy) > (swipe.hasMoved ? 70 : 18)) {
        swipe = { x: event.clientX, y: event.clientY, hasMoved: true };
        act(() => steer(dx, dy, 0));
    }
});
board.addEventListener("pointerup", (event) => {
    if (swipe && !swipe.hasMoved)
        act(() => tap(event));
    swipe = undefined;
});
board.addEventListener("pointercancel", () => swipe = undefined);
// Or the browser takes a swipe for a fling, and the next tap only stops that.
board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

/** @type {Record<string, () => unknown>} */
const commands = {
    undo: () => rewindTo(path.length - 2),
    restart: () => rewindTo(0),
    solution: playSolution,
};
/** @type {[string, () => unknown][]} */
const keys = [
    ["arrowup w", () => steer(0, -1, 0.3)], ["arrowright d", () => steer(1, 0, 0.3)],
    ["arrowdown s", () => steer(0, 1, 0.3)], ["arrowleft a", () => steer(-1, 0, 0.3)],
    ["pageup e", () => climb((rise) => rise > 0)], ["pagedown q", () => climb((rise) => rise < 0)],
    ["z backspace", commands.undo], ["r", commands.restart], ["n", () => byId("next").click()],
];
document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = keys.find(([names]) => names.split(" ").includes(key))?.[1];
    if (action && event.target !== chooser && !event.altKey && (key === "z" || !(event.ctrlKey || event.metaKey))) {
        event.preventDefault();
        act(action);
    }
});

for (const id of ["undo", "restart", "solution", "next", "about"])
    byId(id).textContent = data.texts[id];
for (const [id, command] of Object.entries(commands))
    byId(id).addEventListener("click", () => act(command));
byId("next").addEventListener("click", () => openLevel(chooser.selectedIndex + 1));
byId("author").textContent = data.author;
for (const { key, title } of data.levels)
    chooser.add(new Option((recall(key).best === undefined ? "" : "✓ ") + title));
chooser.setAttribute("aria-label", data.texts.chooser);
chooser.hidden = byId("next").hidden = data.levels.length === 1;
chooser.addEventListener("change", () => {
    openLevel(chooser.selectedIndex);
    chooser.blur(); // The arrow keys go back to the game.
});
openLevel(recall(pageKey).level ?? 0);
new ResizeObserver(aimCamera).observe(board);
