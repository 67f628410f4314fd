// Plays exported pages in headless Chromium, as a person would. Prints "ok", or fails.
// Usage: node play-page.js CHROMIUM SCENARIO PAGE [FACTS]. The facts, in JSON, come from Gridwright's own solvers.
"use strict";

const assert = require("assert/strict");
const { pathToFileURL } = require("url");
const { chromium } = require("playwright-core");

const [executablePath, scenario, file, factsText] = process.argv.slice(2);
const facts = JSON.parse(factsText ?? "{}");
const ways = { u: [0, -1, "ArrowUp"], r: [1, 0, "ArrowRight"], d: [0, 1, "ArrowDown"], l: [-1, 0, "ArrowLeft"] };
const status = (page) => page.textContent("#status");
const won = (moves) => `Solved! · Moves: ${moves} · Best: ${moves}`;

// The game starts a moment after the page has loaded.
const started = (page) => page.locator("#status:not(:empty)").waitFor();

async function reload(page) {
    await page.reload();
    await started(page);
}

async function press(page, lurd) {
    for (const letter of lurd.toLowerCase())
        await page.keyboard.press(ways[letter][2]);
}

// From the board's units, which are cells, to the screen's.
function onScreen(page, place) {
    return page.$eval("#board", (board, [x, y]) => {
        const { a, d, e, f } = board.getScreenCTM();
        return [a * x + e, d * y + f];
    }, place);
}

async function swipe(page, [dx, dy]) {
    const device = await page.context().newCDPSession(page);
    const [x, y] = [180, 330];
    for (const [type, share] of [["touchStart", 0], ["touchMove", 0.5], ["touchMove", 1], ["touchEnd"]]) {
        const touchPoints = share === undefined ? [] : [{ x: x + 50 * dx * share, y: y + 50 * dy * share }];
        await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await device.detach();
}

async function tapAlong(page, places) {
    for (const place of places)
        await page.touchscreen.tap(...await onScreen(page, place));
}

const scenarios = {
    async solutions(page) {
        for (const [index, lurd] of facts.solutions.entries()) {
            await press(page, lurd.slice(0, -1));
            assert.equal(await status(page), `Moves: ${lurd.length - 1}`);
            await press(page, lurd.slice(-1));
            assert.equal(await status(page), won(lurd.length));
            if (index + 1 < facts.solutions.length)
                await page.click("#next");
        }
        await reload(page);
        const entries = await page.locator("option").allTextContents();
        assert.equal(entries.filter((entry) => entry.startsWith("✓")).length, facts.solutions.length);
        assert.ok(await page.isHidden("#solution"));
    },

    // The first level is "#@-$-.#" with a row of floor below. The second has two boxes in a row.
    async sokoban(page) {
        await press(page, "u");
        assert.equal(await status(page), "Moves: 0");
        await press(page, "rr");
        await reload(page);
        assert.equal(await status(page), "Moves: 2");
        await page.keyboard.press("z");
        await press(page, "rr");
        assert.equal(await status(page), won(3));

        await page.tap("#restart");
        for (const letter of "durrr")
            await swipe(page, ways[letter]);
        assert.equal(await status(page), "Solved! · Moves: 5 · Best: 3");
        await page.tap("#restart");
        await tapAlong(page, [[5.5, 2.5], [2.5, 1.5]]); // It walks round the box.
        assert.equal(await status(page), "Moves: 9 · Best: 3");
        await tapAlong(page, [[3.5, 1.5]]);
        await page.mouse.click(...await onScreen(page, [4.5, 1.5]));
        assert.equal(await status(page), "Solved! · Moves: 11 · Best: 3");

        await page.selectOption("#chooser", { index: 1 });
        await press(page, "r");
        assert.equal(await status(page), "Moves: 0");
        await press(page, "d");
        await page.tap("#solution");
        await page.getByText(/^Solution · Moves: [2-9]/).waitFor();
        await page.keyboard.press("z");
        await reload(page);
        assert.equal(await status(page), "Moves: 1"); // Watching neither wins nor loses the game.
        assert.equal(await page.$eval("#chooser", (chooser) => chooser.selectedIndex), 1);
    },

    async maze(page) {
        const moves = facts.route.length - 1;
        for (const key of facts.keys)
            await page.keyboard.press(key);
        assert.equal(await status(page), won(facts.keys.length));
        await page.tap("#restart");
        await tapAlong(page, facts.route.slice(-1));
        assert.match(await status(page), /^Moves: 0/);
        await tapAlong(page, facts.route.slice(1));
        assert.equal(await status(page), won(moves));
        await page.tap("#restart");
        for (let at = 0; at < moves; ++at)
            await swipe(page, [0, 1].map((axis) => facts.route[at + 1][axis] - facts.route[at][axis]));
        await reload(page);
        assert.equal(await status(page), won(moves));
    },

    async floors(page) {
        for (let at = 1; at < facts.route.length; ++at)
            await tapAlong(page, [facts.route[facts.route[at][2] === facts.route[at - 1][2] ? at : at - 1]]);
        assert.equal(await status(page), won(facts.route.length - 1));
    },

    async text(page) {
        assert.equal(await page.title(), facts.text);
        for (const selector of ["h1", "#author", "option", "#notes"])
            assert.ok((await page.textContent(selector)).includes(facts.text), selector);
        assert.equal(await page.locator("img, b").count(), 0);
        await press(page, "R");
        assert.equal(await status(page), won(1));
    },
};

// On a busy machine, storage is of no use until the browser's main process has answered the page. Here it never is.
const strictStorage = `{
    const { get } = Object.getOwnPropertyDescriptor(window, "localStorage");
    let hasAnswered = false;
    const persisted = navigator.storage.persisted.bind(navigator.storage);
    navigator.storage.persisted = () => persisted().finally(() => hasAnswered = true);
    Object.defineProperty(window, "localStorage", { get: () => hasAnswered ? get() : console.error("Too soon") });
}`;

async function main() {
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    try {
        const viewport = { width: 360, height: 640 };
        const page = await browser.newPage({ viewport, hasTouch: true, offline: true });
        const faults = [];
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
        await page.addInitScript(strictStorage);
        await page.goto(pathToFileURL(file).href);
        await started(page);
        await scenarios[scenario](page);
        const overflow = await page.$eval("html", (html) => [html.scrollWidth, html.scrollHeight]);
        assert.deepEqual(overflow, [viewport.width, viewport.height]);
        assert.deepEqual(faults, []);
        process.stdout.write("ok");
    } finally {
        await browser.close();
    }
}

main();
