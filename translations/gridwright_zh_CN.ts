<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AlgorithmCommands</name>
    <message>
        <source>New Algorithm</source>
        <translation>新建算法</translation>
    </message>
    <message>
        <source>Python files</source>
        <translation>Python 文件</translation>
    </message>
    <message>
        <source>Open Algorithm</source>
        <translation>打开算法</translation>
    </message>
    <message>
        <source>Practice maze</source>
        <translation>练习迷宫</translation>
    </message>
</context>
<context>
    <name>AlgorithmMenu</name>
    <message>
        <source>&amp;Algorithm</source>
        <translation>算法(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Generate Maze</source>
        <translation>生成迷宫(&amp;G)</translation>
    </message>
    <message>
        <source>Generate &amp;Dungeon</source>
        <translation>生成地牢(&amp;D)</translation>
    </message>
    <message>
        <source>Generate Sokoban &amp;Levels…</source>
        <translation>生成推箱子关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>Make new levels by size, boxes and difficulty</source>
        <translation>按大小、箱子数和难度生成新关卡</translation>
    </message>
    <message>
        <source>&amp;Solve Maze</source>
        <translation>求解迷宫(&amp;S)</translation>
    </message>
    <message>
        <source>D&amp;emo</source>
        <translation>演示(&amp;E)</translation>
    </message>
    <message>
        <source>Generate and solve one random maze after another, until Esc</source>
        <translation>不断生成并求解随机迷宫，按 Esc 停止</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>Stop the run or the search</source>
        <translation>停止运行或搜索</translation>
    </message>
    <message>
        <source>&amp;New Algorithm…</source>
        <translation>新建算法(&amp;N)…</translation>
    </message>
    <message>
        <source>Write a working Python file to start from, and open it in your editor</source>
        <translation>生成一个可运行的 Python 起步文件，并在你的编辑器中打开</translation>
    </message>
    <message>
        <source>&amp;Open Algorithm…</source>
        <translation>打开算法(&amp;O)…</translation>
    </message>
    <message>
        <source>Run a Python file with solve(maze) or generate(grid), or a micromouse</source>
        <translation>运行含 solve(maze) 或 generate(grid) 的 Python 文件，或电脑鼠程序</translation>
    </message>
    <message>
        <source>Add a &amp;Program…</source>
        <translation>添加程序(&amp;P)…</translation>
    </message>
    <message>
        <source>Run a solver, a generator or a micromouse in any language</source>
        <translation>运行用任意语言编写的求解器、生成器或电脑鼠</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>Run a copy that you may change</source>
        <translation>运行一份可随意修改的副本</translation>
    </message>
    <message>
        <source>&amp;Your Own</source>
        <translation>自己的算法(&amp;Y)</translation>
    </message>
    <message>
        <source>E&amp;xperiment or Grade…</source>
        <translation>实验或评分(&amp;X)…</translation>
    </message>
    <message>
        <source>Run many solvers on many mazes, or grade a folder of Python files</source>
        <translation>在多个迷宫上运行多个求解器，或为一个文件夹中的 Python 文件评分</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln 个死胡同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln junction(s)</source>
        <translation>
            <numerusform>%Ln 个岔路口</numerusform>
        </translation>
    </message>
    <message>
        <source>The maze has no start to measure from.</source>
        <translation>迷宫没有起点，无法测量距离。</translation>
    </message>
    <message numerus="yes">
        <source>The furthest cell is %Ln move(s) from the start</source>
        <translation>
            <numerusform>最远的格子距起点 %Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln separate region(s)</source>
        <translation>
            <numerusform>%Ln 个独立区域</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1，经过 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln 个环路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln 个格子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choke point(s)</source>
        <translation>
            <numerusform>%Ln 个咽喉点</numerusform>
        </translation>
    </message>
    <message>
        <source>The maze has no floor.</source>
        <translation>迷宫中没有地板。</translation>
    </message>
    <message numerus="yes">
        <source>The longest route takes %Ln move(s)</source>
        <translation>
            <numerusform>最长路径为 %Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest route takes at least %Ln move(s)</source>
        <translation>
            <numerusform>最长路径至少为 %Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>Distance heat map</source>
        <translation>距离热力图</translation>
    </message>
    <message>
        <source>The moves from the start to each cell, from pale to deep.</source>
        <translation>从起点到各格的步数，越远颜色越深。</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Cells with only one way out.</source>
        <translation>只有一个出口的格子。</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>岔路口</translation>
    </message>
    <message>
        <source>Cells with three or more ways out.</source>
        <translation>有三个或更多出口的格子。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Cells that lie on a way round in a circle.</source>
        <translation>位于环路上的格子。</translation>
    </message>
    <message>
        <source>Separate regions</source>
        <translation>独立区域</translation>
    </message>
    <message>
        <source>Parts with no way between them, each in a colour and with a number.</source>
        <translation>互不连通的部分，各有颜色和编号。</translation>
    </message>
    <message>
        <source>Choke points</source>
        <translation>咽喉点</translation>
    </message>
    <message>
        <source>Cells that would cut the maze apart if they were blocked.</source>
        <translation>一旦堵住就会把迷宫隔断的格子。</translation>
    </message>
    <message>
        <source>Longest route</source>
        <translation>最长路径</translation>
    </message>
    <message>
        <source>The shortest way between the two cells that are furthest apart.</source>
        <translation>相距最远的两个格子之间的最短路径。</translation>
    </message>
    <message>
        <source>Game tiles</source>
        <translation>游戏图块</translation>
    </message>
    <message>
        <source>The piece that each cell needs. The notch is where its north has turned to.</source>
        <translation>每个格子所需的图块。缺口表示图块的北面旋转后的朝向。</translation>
    </message>
    <message>
        <source>Without a route from the start to a goal, it has no difficulty.</source>
        <translation>没有从起点到终点的路径，因此没有难度。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>How many cells a solver with a pencil enters. Those that it usually enters are marked.</source>
        <translation>拿铅笔解题的人会进入多少格子。通常会进入的格子已标出。</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Choose at least one shape and one grid.</source>
        <translation>请至少选择一种形状和一种网格。</translation>
    </message>
    <message>
        <source>%1 cannot fill every shape and grid. Choose another generator.</source>
        <translation>%1 不能填充所有形状和网格。请选择其他生成器。</translation>
    </message>
    <message>
        <source>Only a maze can be rerolled.</source>
        <translation>只有迷宫可以重新生成。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略过：%1</translation>
    </message>
    <message>
        <source>There is no maze and no Sokoban level in that folder.</source>
        <translation>该文件夹中没有迷宫或推箱子关卡。</translation>
    </message>
    <message>
        <source>A book can have 1,000 puzzles, with 10 million cells in all.</source>
        <translation>一本书最多可有 1,000 道谜题，共 1,000 万个格子。</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; is not valid.</source>
        <translation>“%1”的值无效。</translation>
    </message>
    <message>
        <source>It must be one maze or one level.</source>
        <translation>必须是一个迷宫或一个关卡。</translation>
    </message>
    <message>
        <source>It is not the plan of a book.</source>
        <translation>这不是书的方案文件。</translation>
    </message>
    <message>
        <source>This plan is in a newer format. Open it with a newer Gridwright.</source>
        <translation>此方案的格式较新。请用新版 Gridwright 打开。</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>谜题 %1：%2</translation>
    </message>
    <message>
        <source>8.5 × 11 in</source>
        <translation>8.5 × 11 英寸</translation>
    </message>
    <message>
        <source>8 × 10 in</source>
        <translation>8 × 10 英寸</translation>
    </message>
    <message>
        <source>6 × 9 in</source>
        <translation>6 × 9 英寸</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>A5</source>
        <translation>A5</translation>
    </message>
    <message>
        <source>It is the plan of a book, and can only be opened by itself.</source>
        <translation>这是书的方案，只能单独打开。</translation>
    </message>
    <message>
        <source>It has no route from a start to a goal.</source>
        <translation>它没有从起点到终点的路径。</translation>
    </message>
    <message>
        <source>Its difficulty is %1, since none nearer to %2 was found in this shape.</source>
        <translation>其难度为 %1，因为在此形状中未找到更接近 %2 的迷宫。</translation>
    </message>
    <message>
        <source>It is the same as puzzle %1.</source>
        <translation>它与谜题 %1 相同。</translation>
    </message>
    <message>
        <source>The easiest maze cannot be harder than the hardest, and neither can be above %1.</source>
        <translation>最易的迷宫不能比最难的更难，且两者都不能超过 %1。</translation>
    </message>
</context>
<context>
    <name>Brush</name>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Drag to clear walls away.</source>
        <translation>拖动以清除墙。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Drag to paint walls. The right button erases.</source>
        <translation>拖动以绘制墙。右键擦除。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the maze&apos;s shape, which generators then keep to. The right button puts them back.</source>
        <translation>拖动以从迷宫形状中挖去格子，生成器会遵循该形状。右键恢复。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Drag to paint ground that costs more to enter. The right button makes it plain again.</source>
        <translation>拖动以绘制进入代价更高的地面。右键恢复为普通地板。</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>The memory limit of %1 MB was reached.</source>
        <translation>已达到 %1 MB 的内存上限。</translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation>已达到 %1 秒的时限。</translation>
    </message>
</context>
<context>
    <name>CarveTool</name>
    <message>
        <source>Carve</source>
        <translation>打通</translation>
    </message>
    <message>
        <source>Drag through cells to open a passage. The right button closes it again.</source>
        <translation>拖过格子以打通通道。右键重新封闭。</translation>
    </message>
</context>
<context>
    <name>CellFacts</name>
    <message>
        <source>Terrain: costs %1 to enter</source>
        <translation>地形：进入代价为 %1</translation>
    </message>
    <message numerus="yes">
        <source>Distance: %Ln move(s)</source>
        <translation>
            <numerusform>距离：%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>g = %1, the cost so far</source>
        <translation>g = %1，已花费的代价</translation>
    </message>
    <message>
        <source>h = %1, the estimate of the rest</source>
        <translation>h = %1，剩余代价的估值</translation>
    </message>
    <message>
        <source>f = %1, their sum</source>
        <translation>f = %1，两者之和</translation>
    </message>
    <message>
        <source>Reached from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>格子 %1</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message numerus="yes">
        <source>%Ln box(es) walled off from the player.</source>
        <translation>
            <numerusform>有 %Ln 个箱子被墙隔开，搬运工无法到达。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s) walled off from the player.</source>
        <translation>
            <numerusform>有 %Ln 个目标被墙隔开，搬运工无法到达。</numerusform>
        </translation>
    </message>
    <message>
        <source>A solution was found but did not replay. Please report this level.</source>
        <translation>找到了解法，但回放失败。请向我们反馈此关卡。</translation>
    </message>
    <message>
        <source>The marked boxes cannot all be pulled back to where boxes start.</source>
        <translation>标出的箱子无法全部拉回箱子的初始位置。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) can never be pushed to a goal.</source>
        <translation>
            <numerusform>有 %Ln 个箱子永远无法推到目标上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) frozen off the goals.</source>
        <translation>
            <numerusform>有 %Ln 个箱子卡死在目标之外。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s) can never be filled along with the rest.</source>
        <translation>
            <numerusform>有 %Ln 个目标永远无法与其余目标同时填满。</numerusform>
        </translation>
    </message>
    <message>
        <source>These %1 can reach only %2.</source>
        <translation>这 %1只能到达 %2。</translation>
    </message>
    <message>
        <source>This area can never be opened without losing a box.</source>
        <translation>要打开这片区域，必然会推死一个箱子。</translation>
    </message>
    <message>
        <source>These boxes cannot all reach goals, even with the others gone.</source>
        <translation>即使移走其他箱子，这些箱子也无法全部到达目标。</translation>
    </message>
    <message>
        <source>%1, pulling back from the goals</source>
        <translation>%1（从目标往回拉）</translation>
    </message>
    <message>
        <source>First look</source>
        <translation>初步检查</translation>
    </message>
    <message>
        <source>Complete search</source>
        <translation>完全搜索</translation>
    </message>
    <message>
        <source>Tries single pushes from the start and pulls from the goals. It alone proves.</source>
        <translation>从初始局面逐次推，从目标逐次拉。只有它能给出证明。</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>归位</translation>
    </message>
    <message>
        <source>Plans an order for the goals, then fills them in that order.</source>
        <translation>先规划目标的顺序，再按顺序填入箱子。</translation>
    </message>
    <message>
        <source>Packing afresh</source>
        <translation>重新归位</translation>
    </message>
    <message>
        <source>Packs again and again, each time with another plan and other priorities.</source>
        <translation>反复尝试归位，每次换一种方案和优先级。</translation>
    </message>
    <message>
        <source>Loosening the end</source>
        <translation>松动终局</translation>
    </message>
    <message>
        <source>Pulls the solved boxes apart, then pushes towards that.</source>
        <translation>先把已归位的箱子拉散，再朝该局面推。</translation>
    </message>
    <message>
        <source>Untangling the start</source>
        <translation>理顺开局</translation>
    </message>
    <message>
        <source>Pushes the starting boxes apart, then pulls towards that.</source>
        <translation>先把初始的箱子推散，再朝该局面拉。</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>聚拢</translation>
    </message>
    <message>
        <source>Works from both ends, and cares most for boxes in place.</source>
        <translation>从两端同时搜索，优先让箱子就位。</translation>
    </message>
    <message>
        <source>Clearing the way</source>
        <translation>清理道路</translation>
    </message>
    <message>
        <source>Works from both ends, and cares most for room to walk.</source>
        <translation>从两端同时搜索，优先留出行走空间。</translation>
    </message>
    <message>
        <source>Emptying the goals</source>
        <translation>清空目标</translation>
    </message>
    <message>
        <source>Pulls every box off the goals, then pushes towards that.</source>
        <translation>先把所有箱子拉离目标，再朝该局面推。</translation>
    </message>
    <message>
        <source>This strategy gave up. Another may succeed.</source>
        <translation>此策略已放弃。换一种也许能成功。</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln position(s) tried, and every way on ends in a deadlock.</source>
        <translation>
            <numerusform>已尝试全部 %Ln 个局面，每一个都会导致死锁。</numerusform>
        </translation>
    </message>
    <message>
        <source>No box can be pushed to this goal.</source>
        <translation>没有箱子能被推到这个目标。</translation>
    </message>
    <message>
        <source>These %1 are within reach of only %2.</source>
        <translation>这 %1只有 %2能够到达。</translation>
    </message>
    <message numerus="yes">
        <source>Every push of %Ln box(es) loses: it leaves a box where it can reach no goal.</source>
        <translation>
            <numerusform>无论怎样推这 %Ln 个箱子都会失败：总有箱子再也到不了目标。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some boxes must stay on their goals, and are in the way. %1</source>
        <translation>有些箱子必须留在目标上，挡住了去路。%1</translation>
    </message>
    <message>
        <source>Converging</source>
        <translation>两端靠拢</translation>
    </message>
    <message>
        <source>Loosens both ends, then moves each towards the other by turns.</source>
        <translation>先松开两端，再让它们轮流向对方靠拢。</translation>
    </message>
</context>
<context>
    <name>ClassQuestion</name>
    <message>
        <source>Which wall is taken next? Click it.</source>
        <translation>下一个取出哪面墙？请点击它。</translation>
    </message>
    <message>
        <source>Which cell comes next? Click it.</source>
        <translation>下一个是哪个格子？请点击它。</translation>
    </message>
    <message>
        <source>No: %1 is a wall.</source>
        <translation>不对：%1 是墙。</translation>
    </message>
    <message>
        <source>No: only an undecided wall beside the maze can be taken.</source>
        <translation>不对：只能取出紧邻迷宫且尚未决定的墙。</translation>
    </message>
    <message>
        <source>No: only an undecided wall can be taken.</source>
        <translation>不对：只能取出尚未决定的墙。</translation>
    </message>
    <message>
        <source>No: %1 weighs %2, and a lighter wall is waiting.</source>
        <translation>不对：%1 的权重是 %2，还有更轻的墙在等待。</translation>
    </message>
    <message>
        <source>Right: at %1, it is the lightest wall that is waiting.</source>
        <translation>正确：它的权重是 %1，是等待中最轻的墙。</translation>
    </message>
    <message>
        <source>No: %1 has been entered already.</source>
        <translation>不对：%1 已经进入过了。</translation>
    </message>
    <message>
        <source>No: %1 cannot be reached in one move from %2, the top of the stack.</source>
        <translation>不对：从栈顶 %2 无法一步到达 %1。</translation>
    </message>
    <message>
        <source>Right: %1 is a new neighbour of the top of the stack.</source>
        <translation>正确：%1 是栈顶的新邻格。</translation>
    </message>
    <message>
        <source>Right: any new neighbour will do. This run takes %1.</source>
        <translation>正确：任何新邻格都可以。本次运行选择 %1。</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Right: %1 has waited longest in the queue.</source>
        <translation>正确：%1 在队列中等待最久。</translation>
    </message>
    <message>
        <source>No: %1 has %2, and a cell with less is waiting.</source>
        <translation>不对：%1 的 %2，还有更小的格子在等待。</translation>
    </message>
    <message>
        <source>Right: %1 has %2, the least in the heap.</source>
        <translation>正确：%1 的 %2，是堆中最小的。</translation>
    </message>
    <message>
        <source>Right: %1 ties for the least, with %2. This run takes %3 first.</source>
        <translation>正确：%1 的 %2，并列最小。本次运行先取 %3。</translation>
    </message>
    <message>
        <source>No: %1 has not been found yet.</source>
        <translation>不对：%1 还没有被发现。</translation>
    </message>
    <message>
        <source>No: %1 has been expanded already.</source>
        <translation>不对：%1 已经扩展过了。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1 to %2, usually %3</source>
        <translation>%1 到 %2，通常为 %3</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>Solvability checker</source>
        <translation>可解性检查器</translation>
    </message>
    <message>
        <source>Solves a Sokoban level, or proves that it cannot be solved.</source>
        <translation>求解推箱子关卡，或证明其无解。</translation>
    </message>
    <message>
        <source>Every maze generator also takes:</source>
        <translation>所有迷宫生成器还接受：</translation>
    </message>
    <message>
        <source>List the generators and solvers.</source>
        <translation>列出生成器和求解器。</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 请参阅 --help。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 必须是 %2 到 %3 之间的数，不能是“%4”。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose from: %3.</source>
        <translation>%1 不能是“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor(s)</source>
        <translation>
            <numerusform>%Ln 层</numerusform>
        </translation>
    </message>
    <message>
        <source>Maze, %1: %2, %3, %4, %5, %6.</source>
        <translation>迷宫，%1：%2，%3，%4，%5，%6。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln 个格子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s)</source>
        <translation>
            <numerusform>%Ln 条通道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln 个死胡同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s)</source>
        <translation>
            <numerusform>%Ln 个区域</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln 个环路</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Generated by %2 with seed %3.</source>
        <translation>%1由 %2 生成，种子为 %3。</translation>
    </message>
    <message>
        <source>%1, %2, %3.</source>
        <translation>%1，%2，%3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln 个箱子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stored solution(s)</source>
        <translation>
            <numerusform>%Ln 个已存解法</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 See x,y: %2</source>
        <translation>%1参见 x,y：%2</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>Level %1 (%2): %3</source>
        <translation>第 %1 关（%2）：%3</translation>
    </message>
    <message>
        <source>Show the solution. A .pdf gets an answer key, and a .gif a search.</source>
        <translation>显示解法。.pdf 会附上答案页，.gif 会展示搜索过程。</translation>
    </message>
    <message>
        <source>The size of a cell or a tile. Default: 24.</source>
        <translation>格子或图块的大小。默认：24。</translation>
    </message>
    <message>
        <source>The width of thin walls. Default: an eighth of a cell.</source>
        <translation>薄墙的厚度。默认：格子的八分之一。</translation>
    </message>
    <message>
        <source>A name, or #rrggbb.</source>
        <translation>颜色名称或 #rrggbb。</translation>
    </message>
    <message>
        <source>Likewise.</source>
        <translation>同上。</translation>
    </message>
    <message>
        <source>Likewise, or transparent.</source>
        <translation>同上，也可以是 transparent。</translation>
    </message>
    <message>
        <source>The units to a cell in a model, or a factor on a picture&apos;s size. Default: 1.</source>
        <translation>模型中每格的单位长度，或图片尺寸的缩放倍数。默认：1。</translation>
    </message>
    <message>
        <source>--%1 takes a colour, such as navy or #2b3445, not &quot;%2&quot;.</source>
        <translation>--%1 的值应为颜色，如 navy 或 #2b3445，不能是“%2”。</translation>
    </message>
    <message>
        <source>%1 applies to mazes, but this file holds Sokoban levels.</source>
        <translation>%1 适用于迷宫，但此文件包含的是推箱子关卡。</translation>
    </message>
    <message>
        <source>An export cannot go to standard output. Name a file.</source>
        <translation>无法导出到标准输出。请指定文件。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Only these levels, counted from 1.</source>
        <translation>仅处理这些关卡，从 1 开始计数。</translation>
    </message>
    <message>
        <source>Write this format, whatever the extension.</source>
        <translation>以此格式写入，不论扩展名。</translation>
    </message>
    <message>
        <source>Read the file as this kind.</source>
        <translation>按此类型读取文件。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Cannot read standard input.</source>
        <translation>无法读取标准输入。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>--levels takes numbers and ranges from 1 to %1, not &quot;%2&quot;.</source>
        <translation>--levels 的值应为 1 到 %1 之间的数字或范围，不能是“%2”。</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; is only read, not written.</source>
        <translation>“%1”格式只能读取，不能写入。</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; cannot hold this kind of level.</source>
        <translation>“%1”格式无法保存此类关卡。</translation>
    </message>
    <message>
        <source>%1 needs standard output for itself. Name a file to write.</source>
        <translation>%1 需要独占标准输出。请指定要写入的文件。</translation>
    </message>
    <message>
        <source>Cannot generate &quot;%1&quot;. Choose from: %2.</source>
        <translation>无法生成“%1”。可选值：%2。</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1, such as 80x60, not &quot;%2&quot;.</source>
        <translation>--size 的值应为 1 到 %1 之间的宽和高，如 80x60，不能是“%2”。</translation>
    </message>
    <message>
        <source>Name the file to write with -o, or use -o - for standard output.</source>
        <translation>请用 -o 指定要写入的文件，或用 -o - 写到标准输出。</translation>
    </message>
    <message>
        <source>%1 applies to mazes, not to Sokoban levels.</source>
        <translation>%1 适用于迷宫，不适用于推箱子关卡。</translation>
    </message>
    <message>
        <source>%1 applies only to Sokoban levels.</source>
        <translation>%1 仅适用于推箱子关卡。</translation>
    </message>
    <message>
        <source>Generate a maze, a dungeon or Sokoban levels.</source>
        <translation>生成迷宫、地牢或推箱子关卡。</translation>
    </message>
    <message>
        <source>The file to write: .maze, or .txt or .map for a bare grid. Sokoban: .sok.</source>
        <translation>要写入的文件：.maze，纯网格则用 .txt 或 .map。推箱子：.sok。</translation>
    </message>
    <message>
        <source>The generator. Default: backtracker, or grown-rooms.</source>
        <translation>生成器。默认：backtracker 或 grown-rooms。</translation>
    </message>
    <message>
        <source>The size in cells. Default: 80x60, or 10x10 for Sokoban.</source>
        <translation>大小，以格为单位。默认：80x60，推箱子为 10x10。</translation>
    </message>
    <message>
        <source>The same seed gives the same result. Default: a random one.</source>
        <translation>种子相同，结果就相同。默认：随机。</translation>
    </message>
    <message>
        <source>square (the default), hex, triangle, polar or weave.</source>
        <translation>square（默认）、hex、triangle、polar 或 weave。</translation>
    </message>
    <message>
        <source>Sokoban: the boxes in each level. Default: 4.</source>
        <translation>推箱子：每关的箱子数。默认：4。</translation>
    </message>
    <message>
        <source>Sokoban: how many levels, from consecutive seeds. Default: 1.</source>
        <translation>推箱子：关卡数，用连续的种子生成。默认：1。</translation>
    </message>
    <message>
        <source>Describe each level in a file.</source>
        <translation>描述文件中的每个关卡。</translation>
    </message>
    <message>
        <source>Solved: %1. %2</source>
        <translation>已解出：%1。%2</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2：%3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s)</source>
        <translation>
            <numerusform>%Ln 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>Interrupted. Solved %1 of the %2 tried.</source>
        <translation>已中断。尝试了 %2 个，解出 %1 个。</translation>
    </message>
    <message>
        <source>Solved %1 of %2.</source>
        <translation>共 %2 个，解出 %1 个。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>A file named - is standard input or output. Add --help to a command for its options.</source>
        <translation>文件名 - 表示标准输入或标准输出。在命令后加 --help 可查看其选项。</translation>
    </message>
    <message>
        <source>No command was given. Try --help.</source>
        <translation>未指定命令。请参阅 --help。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>No stored solution solves this level. Find one first, with solve -o.</source>
        <translation>没有能解开此关卡的已存解法。请先用 solve -o 求解。</translation>
    </message>
    <message>
        <source>This file holds a maze. Only Sokoban solutions can be optimised.</source>
        <translation>此文件包含的是迷宫。只有推箱子解法可以优化。</translation>
    </message>
    <message>
        <source>Shorten each level&apos;s stored solution.</source>
        <translation>缩短每个关卡的已存解法。</translation>
    </message>
    <message>
        <source>Write the collection with the shorter solutions added.</source>
        <translation>写出关卡集，并加入更短的解法。</translation>
    </message>
    <message>
        <source>What to have fewer of. Default: pushes.</source>
        <translation>要减少的指标。默认：pushes。</translation>
    </message>
    <message>
        <source>The time for each level. Default: 10.</source>
        <translation>每关的时限。默认：10。</translation>
    </message>
    <message>
        <source>Set a parameter that the algorithms command lists.</source>
        <translation>设置 algorithms 命令所列的参数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give a name a value, as braid=0.5 does.</source>
        <translation>“%1”必须写成“名称=值”的形式，如 braid=0.5。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set: this algorithm has no parameters.</source>
        <translation>无法设置“%1”：此算法没有参数。</translation>
    </message>
    <message>
        <source>%1 needs a proof, which only the complete search gives.</source>
        <translation>%1 需要证明，而只有完全搜索能给出证明。</translation>
    </message>
    <message>
        <source>Solve each level, or prove that it cannot be solved.</source>
        <translation>求解每个关卡，或证明其无解。</translation>
    </message>
    <message>
        <source>Sokoban: use at most this many threads. Default: one for each core.</source>
        <translation>推箱子：最多使用的线程数。默认：每个核心一个。</translation>
    </message>
    <message>
        <source>Sokoban: find and prove the fewest.</source>
        <translation>推箱子：求出最优解并加以证明。</translation>
    </message>
    <message>
        <source>Sokoban: write the collection with its solutions.</source>
        <translation>推箱子：写出关卡集及其解法。</translation>
    </message>
    <message>
        <source>Maze: the pathfinder. Default: one that finds a shortest route. Sokoban: one strategy alone.</source>
        <translation>迷宫：寻路算法，默认使用能找到最短路径的算法。推箱子：只使用一种策略。</translation>
    </message>
    <message>
        <source>Maze: never (the default), open, cut or always.</source>
        <translation>迷宫：never（默认）、open、cut 或 always。</translation>
    </message>
    <message>
        <source>Maze: answer each query of this Moving AI file. Diagonals default to open.</source>
        <translation>迷宫：求解此 Moving AI 文件中的每个查询。斜向移动默认为 open。</translation>
    </message>
    <message>
        <source>Maze: list the cells of the route.</source>
        <translation>迷宫：列出路径经过的格子。</translation>
    </message>
    <message>
        <source>Solved: %1, cost %2, %3.</source>
        <translation>已解出：%1，代价 %2，%3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>扩展了 %Ln 格</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Route: %2</source>
        <translation>%1路径：%2</translation>
    </message>
    <message>
        <source>%1 applies to Sokoban levels, but this file is a maze.</source>
        <translation>%1 适用于推箱子关卡，但此文件是迷宫。</translation>
    </message>
    <message>
        <source>Query %1: %2</source>
        <translation>查询 %1：%2</translation>
    </message>
    <message>
        <source>Default: walls.</source>
        <translation>默认：walls。</translation>
    </message>
    <message>
        <source>This maze and more like it, from consecutive seeds.</source>
        <translation>此迷宫以及用连续种子生成的同类迷宫。</translation>
    </message>
    <message>
        <source>Repeat the puzzles, but not their key. Default: 1.</source>
        <translation>重复题目页，但不重复答案页。默认：1。</translation>
    </message>
    <message>
        <source>Default: as many as stay large enough.</source>
        <translation>默认：在不致过小的前提下尽量多。</translation>
    </message>
    <message>
        <source>Default: a4.</source>
        <translation>默认：a4。</translation>
    </message>
    <message>
        <source>The heading of each page.</source>
        <translation>每页的标题。</translation>
    </message>
    <message>
        <source>The generator or pathfinder to show.</source>
        <translation>要演示的生成器或寻路算法。</translation>
    </message>
    <message>
        <source>How long the run takes. Default: 10.</source>
        <translation>运行的时长。默认：10。</translation>
    </message>
    <message>
        <source>%2 does not apply to this kind of file, only to %1.</source>
        <translation>%2 不适用于此类文件，仅适用于 %1。</translation>
    </message>
    <message>
        <source>%1 For %2.</source>
        <translation>%1适用于 %2。</translation>
    </message>
    <message>
        <source>%1 The convert command also exports %2.</source>
        <translation>%1convert 命令还可导出 %2。</translation>
    </message>
    <message>
        <source>Maze: the share of dead ends to open into loops. Default: 0.</source>
        <translation>迷宫：打通成环路的死胡同比例。默认：0。</translation>
    </message>
    <message>
        <source>Maze: the number of floors. Default: 1.</source>
        <translation>迷宫：层数。默认：1。</translation>
    </message>
    <message>
        <source>Maze: with tiles, the size counts the walls too. Default: thin.</source>
        <translation>迷宫：选 tiles 时，大小包含墙。默认：thin。</translation>
    </message>
    <message>
        <source>Maze: fill only the dark part of a picture, or the characters of a text drawing.</source>
        <translation>迷宫：只填充图片的深色部分，或字符画中有字符的部分。</translation>
    </message>
    <message>
        <source>Default: the system&apos;s. With --json it is always English.</source>
        <translation>默认：系统语言。使用 --json 时始终为英语。</translation>
    </message>
    <message>
        <source>%1 It belongs to another command: generate %2.</source>
        <translation>%1它属于另一条命令：generate %2。</translation>
    </message>
    <message>
        <source>%1 The result is in %2.</source>
        <translation>%1 结果已写入 %2。</translation>
    </message>
    <message>
        <source>Read the file in this encoding. Default: UTF-8.</source>
        <translation>以此编码读取文件。默认：UTF-8。</translation>
    </message>
    <message>
        <source>The file has changed meanwhile. The solutions are added to it as it is now.</source>
        <translation>文件在此期间已被修改。解法将添加到它的当前内容中。</translation>
    </message>
    <message>
        <source>%1 Name its encoding, as in --encoding windows-1252.</source>
        <translation>%1 请指定编码，例如 --encoding windows-1252。</translation>
    </message>
    <message>
        <source>--levels leaves some of its levels out.</source>
        <translation>--levels 会略去其中的一些关卡。</translation>
    </message>
    <message>
        <source>This is how it looks. Cells count from 0,0 at the top left.</source>
        <translation>看起来是这样的。格子从左上角的 0,0 开始计数。</translation>
    </message>
    <message>
        <source>To settle it, add options like these, with whatever is wrong put right:</source>
        <translation>要消除歧义，请添加类似下面的选项，并改正其中的错误：</translation>
    </message>
    <message>
        <source>What a symbol, or the cell at X,Y, stands for: wall, floor, start, goal, player, box, box-on-goal, player-on-goal or outside. It may repeat.</source>
        <translation>某个符号或位于 X,Y 的格子代表什么：wall、floor、start、goal、player、box、box-on-goal、player-on-goal 或 outside。可重复使用。</translation>
    </message>
    <message>
        <source>How many cells the picture or the grid has.</source>
        <translation>图片或网格有多少个格子。</translation>
    </message>
    <message>
        <source>--legend takes a role and a symbol, as in wall=X, not &quot;%1&quot;.</source>
        <translation>--legend 需要一个角色和一个符号，例如 wall=X，而不是“%1”。</translation>
    </message>
    <message>
        <source>--cells takes a width and a height, as in 20x15, not &quot;%1&quot;.</source>
        <translation>--cells 需要宽和高，例如 20x15，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 %2, score %3.</source>
        <translation>%1%2，得分 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>转向 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 There is a cheaper route.</source>
        <translation>%1存在代价更低的路径。</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>%1: %2 of %3 right, %4 cheapest.</source>
        <translation>%1：%3 个中 %2 个正确，%4 个代价最低。</translation>
    </message>
    <message>
        <source>%1 Median: %2 expanded, %3 ms.</source>
        <translation>%1中位数：扩展 %2 格，%3 毫秒。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>Run many solvers on many mazes, or grade a folder of Python files.</source>
        <translation>在多个迷宫上运行多个求解器，或为一个文件夹中的 Python 文件评分。</translation>
    </message>
    <message>
        <source>A solver, such as astar or astar:weight=2. It may repeat. Default: five built-in ones.</source>
        <translation>求解器，如 astar 或 astar:weight=2。可重复。默认：五个内置算法。</translation>
    </message>
    <message>
        <source>A generator. It may repeat. Default without files: backtracker.</source>
        <translation>生成器。可重复。未给文件时默认：backtracker。</translation>
    </message>
    <message>
        <source>The size of the generated mazes. Default: 40x30.</source>
        <translation>所生成迷宫的大小。默认：40x30。</translation>
    </message>
    <message>
        <source>Each generator makes a maze from each seed. Default: 1-10.</source>
        <translation>每个生成器用每个种子各生成一个迷宫。默认：1-10。</translation>
    </message>
    <message>
        <source>Give the generated mazes random costs.</source>
        <translation>为生成的迷宫赋随机代价。</translation>
    </message>
    <message>
        <source>How many runs at once. Default: one for each core.</source>
        <translation>同时运行的数量。默认：每个核心一个。</translation>
    </message>
    <message>
        <source>Run a folder&apos;s files with all your rights, without bubblewrap.</source>
        <translation>不用 bubblewrap，以你的全部权限运行文件夹中的文件。</translation>
    </message>
    <message>
        <source>Write all runs as .csv, or a chart as .svg or .png. It may repeat.</source>
        <translation>将所有运行写为 .csv，或将图表写为 .svg 或 .png。可重复。</translation>
    </message>
    <message>
        <source>What the chart shows. Default: expanded.</source>
        <translation>图表显示的指标。默认：expanded。</translation>
    </message>
    <message>
        <source>--seeds takes up to a million numbers, as in 1-50 or 3,7, not &quot;%1&quot;.</source>
        <translation>--seeds 最多接受一百万个数，如 1-50 或 3,7，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 Without it, the files in %2 could change your files and use the network. If you trust them, add --no-sandbox.</source>
        <translation>%1没有它，%2 中的文件可能修改你的文件并使用网络。若信任它们，请加上 --no-sandbox。</translation>
    </message>
    <message>
        <source>%1 applies to generated mazes. Add --generator.</source>
        <translation>%1 只适用于生成的迷宫。请加上 --generator。</translation>
    </message>
    <message>
        <source>Your own program carves a maze. Use: generate maze.</source>
        <translation>自己的程序生成的是迷宫。请使用：generate maze。</translation>
    </message>
    <message>
        <source>Maze: run a program that speaks the line protocol.</source>
        <translation>迷宫：运行使用行协议的程序。</translation>
    </message>
    <message>
        <source>Maze: run a micromouse program for the mms simulator.</source>
        <translation>迷宫：运行为 mms 模拟器编写的电脑鼠程序。</translation>
    </message>
    <message>
        <source>Stop a mouse after so many moves and turns. Default: 20 a cell, and at least 10000.</source>
        <translation>移动和转向达到此次数后停止电脑鼠。默认：每格 20 次，至少 10000 次。</translation>
    </message>
    <message>
        <source>The time for each run of your own program. Default: 10.</source>
        <translation>自己的程序每次运行的时间。默认：10。</translation>
    </message>
    <message>
        <source>The memory for your own program. Default: 1024.</source>
        <translation>自己的程序可用的内存。默认：1024。</translation>
    </message>
    <message>
        <source>%1 names a second algorithm. The compare command runs several.</source>
        <translation>%1 指定了第二个算法。compare 命令可运行多个。</translation>
    </message>
    <message>
        <source>%1 applies only with --mouse.</source>
        <translation>%1 只能与 --mouse 一起使用。</translation>
    </message>
    <message>
        <source>The time for each Sokoban level (default: 60), or for your own program (default: 10).</source>
        <translation>每个推箱子关卡的时间（默认：60），或自己的程序的时间（默认：10）。</translation>
    </message>
    <message>
        <source>The memory for a Sokoban search, or for your own program. Default: 1024.</source>
        <translation>推箱子搜索或自己的程序可用的内存。默认：1024。</translation>
    </message>
    <message>
        <source>%1 The cheapest route costs %2.</source>
        <translation>%1最低代价为 %2。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Also judge every small edit of the level, the hardest first.</source>
        <translation>同时评估关卡的每处小改动，最难的在前。</translation>
    </message>
    <message>
        <source>The time for each stage of the work on a level. Default: 10.</source>
        <translation>处理一个关卡时每个阶段的时间。默认：10。</translation>
    </message>
    <message>
        <source>--no-solutions leaves its solutions and saved games out.</source>
        <translation>--no-solutions 会略去其解法和存档。</translation>
    </message>
    <message>
        <source>%1 applies to Sokoban levels, but this file holds a maze.</source>
        <translation>%1 适用于推箱子关卡，但此文件是迷宫。</translation>
    </message>
    <message>
        <source>Sokoban: remove the walls that touch no floor, and crop.</source>
        <translation>推箱子：移除不挨着地面的墙并裁剪。</translation>
    </message>
    <message>
        <source>Sokoban: leave out the solutions and saved games.</source>
        <translation>推箱子：略去解法和存档。</translation>
    </message>
    <message>
        <source>%1 cannot change the walls that --room gives.</source>
        <translation>%1 不能改变 --room 给出的墙。</translation>
    </message>
    <message>
        <source>--room needs a Sokoban level, but this file holds a maze.</source>
        <translation>--room 需要推箱子关卡，但此文件是迷宫。</translation>
    </message>
    <message>
        <source>It holds the room to fill.</source>
        <translation>其中是要填充的房间。</translation>
    </message>
    <message>
        <source>Sokoban: the symmetry of the walls. Default: none.</source>
        <translation>推箱子：墙的对称方式。默认：none。</translation>
    </message>
    <message>
        <source>Sokoban: how many boxes start on goals. Default: 0.</source>
        <translation>推箱子：开局时位于目标上的箱子数。默认：0。</translation>
    </message>
    <message>
        <source>Sokoban: keep the walls of this file&apos;s first level, and place the pieces.</source>
        <translation>推箱子：保留此文件第一关的墙，并摆放棋子。</translation>
    </message>
    <message>
        <source>No goal can be reached from the start.</source>
        <translation>从起点无法到达任何终点。</translation>
    </message>
    <message numerus="yes">
        <source>%1. The shortest route has %Ln move(s).</source>
        <translation>
            <numerusform>%1。最短路径有 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how hard a maze or each Sokoban level is, or why it cannot be solved.</source>
        <translation>说明迷宫或每个推箱子关卡有多难，或为何无解。</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>%1 belongs to a recipe, but the puzzles come from files.</source>
        <translation>%1 属于配方，但谜题来自文件。</translation>
    </message>
    <message>
        <source>Name what to write with -o: a .pdf, or a .book to keep the plan.</source>
        <translation>请用 -o 指定要写入的文件：.pdf，或用于保存方案的 .book。</translation>
    </message>
    <message>
        <source>This book has no puzzles.</source>
        <translation>这本书没有谜题。</translation>
    </message>
    <message>
        <source>%1 on %2.</source>
        <translation>%1，共 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 道谜题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a puzzle book from a recipe, from files and folders, or from a saved plan.</source>
        <translation>根据配方、文件和文件夹或已保存的方案制作谜题书。</translation>
    </message>
    <message>
        <source>A .pdf, or a .book to keep the plan. It may repeat.</source>
        <translation>.pdf，或用于保存方案的 .book。可重复。</translation>
    </message>
    <message>
        <source>Recipe: how many mazes. Default: 30.</source>
        <translation>配方：迷宫数量。默认：30。</translation>
    </message>
    <message>
        <source>Recipe: any of rectangle, circle, heart, star, diamond, house, tree, fish and cat.</source>
        <translation>配方：可选 rectangle、circle、heart、star、diamond、house、tree、fish 和 cat。</translation>
    </message>
    <message>
        <source>Recipe: any of square, hex, triangle, polar and weave. Default: square,hex.</source>
        <translation>配方：可选 square、hex、triangle、polar 和 weave。默认：square,hex。</translation>
    </message>
    <message>
        <source>Recipe: numbers, or easy, medium, hard or expert. Default: 60-500.</source>
        <translation>配方：数字，或 easy、medium、hard、expert。默认：60-500。</translation>
    </message>
    <message>
        <source>Recipe: the generator. Default: backtracker.</source>
        <translation>配方：生成器。默认：backtracker。</translation>
    </message>
    <message>
        <source>Order the mazes from easy to hard.</source>
        <translation>将迷宫从易到难排序。</translation>
    </message>
    <message>
        <source>For the title page.</source>
        <translation>用于扉页。</translation>
    </message>
    <message>
        <source>The size of a page. Default: 8.5x11.</source>
        <translation>页面尺寸。默认：8.5x11。</translation>
    </message>
    <message>
        <source>Make the pages wider than they are high.</source>
        <translation>使用横向页面。</translation>
    </message>
    <message>
        <source>Default: 13.</source>
        <translation>默认：13。</translation>
    </message>
    <message>
        <source>It is added to the margin at the spine. Default: 6.</source>
        <translation>在书脊一侧加到页边距上。默认：6。</translation>
    </message>
    <message>
        <source>Puzzles on a page. Default: 1.</source>
        <translation>每页的谜题数。默认：1。</translation>
    </message>
    <message>
        <source>0 leaves the answers out. Default: 6.</source>
        <translation>0 表示不含答案。默认：6。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>不含扉页。</translation>
    </message>
    <message>
        <source>Leave them out.</source>
        <translation>不含页码。</translation>
    </message>
    <message>
        <source>Do not say how hard each maze is.</source>
        <translation>不标注各迷宫的难度。</translation>
    </message>
    <message>
        <source>Put a line for a name on each page.</source>
        <translation>每页加一行用于填写姓名。</translation>
    </message>
    <message>
        <source>Give each maze&apos;s seed.</source>
        <translation>标注各迷宫的种子。</translation>
    </message>
    <message>
        <source>Write the format that OUT&apos;s extension names, or export a picture, a worksheet, a web page, glTF or Tiled.</source>
        <translation>按 OUT 的扩展名写入相应格式，或导出图片、练习单、网页、glTF 或 Tiled。</translation>
    </message>
    <message>
        <source>How a start or a goal on the rim is shown. Default: both.</source>
        <translation>位于边缘的起点或终点如何显示。默认：both。</translation>
    </message>
    <message>
        <source>How Sokoban levels are drawn. Default: plain.</source>
        <translation>推箱子关卡的绘制方式。默认：plain。</translation>
    </message>
    <message>
        <source>Draw Sokoban levels with this skin.</source>
        <translation>用此皮肤绘制推箱子关卡。</translation>
    </message>
    <message>
        <source>In cells, from 0.25 to 3. Default: 0.6.</source>
        <translation>以格为单位，0.25 到 3。默认：0.6。</translation>
    </message>
    <message>
        <source>In cells, from 0.02 to 0.25. Default: 0.16.</source>
        <translation>以格为单位，0.02 到 0.25。默认：0.16。</translation>
    </message>
    <message>
        <source>Your own pieces: end.glb, bend.glb and so on.</source>
        <translation>你自己的部件：end.glb、bend.glb 等。</translation>
    </message>
    <message>
        <source>Your own tileset from Tiled, as .tsx or .tsj.</source>
        <translation>你自己的 Tiled 图块集，格式为 .tsx 或 .tsj。</translation>
    </message>
    <message>
        <source>Skip the seeds whose mazes are much easier or harder.</source>
        <translation>跳过迷宫明显更易或更难的种子。</translation>
    </message>
    <message>
        <source>%1 does not apply, since your tileset gives the size.</source>
        <translation>%1 不适用，因为尺寸由你的图块集决定。</translation>
    </message>
    <message>
        <source>The pictures are in the folder %1.</source>
        <translation>图片位于文件夹 %1 中。</translation>
    </message>
    <message>
        <source>Give only one of --mask, --shape and --words.</source>
        <translation>--mask、--shape 和 --words 只能给出一个。</translation>
    </message>
    <message>
        <source>%1 needs --words.</source>
        <translation>%1 需要 --words。</translation>
    </message>
    <message>
        <source>%1. No nearer maze was found on this grid.</source>
        <translation>%1。在此网格上未找到更接近的迷宫。</translation>
    </message>
    <message>
        <source>%1 needs a built-in generator.</source>
        <translation>%1 需要内置生成器。</translation>
    </message>
    <message>
        <source>Maze: circle, heart, star, diamond, house, tree, fish or cat.</source>
        <translation>迷宫：circle、heart、star、diamond、house、tree、fish 或 cat。</translation>
    </message>
    <message>
        <source>Maze: fill the letters of these words.</source>
        <translation>迷宫：填充这些文字的笔画。</translation>
    </message>
    <message>
        <source>Maze: the font of the words.</source>
        <translation>迷宫：文字的字体。</translation>
    </message>
    <message>
        <source>Default for Sokoban: medium. A maze also takes expert, or a number.</source>
        <translation>推箱子默认：medium。迷宫还可用 expert 或数字。</translation>
    </message>
</context>
<context>
    <name>Designer</name>
    <message>
        <source>Remove the wall at %1</source>
        <translation>拆除 %1 处的墙</translation>
    </message>
    <message>
        <source>Move the box at %1 to %2</source>
        <translation>将 %1 处的箱子移到 %2</translation>
    </message>
    <message>
        <source>Move the goal at %1 to %2</source>
        <translation>将 %1 处的目标移到 %2</translation>
    </message>
    <message>
        <source>Moved a goal to %1.</source>
        <translation>将一个目标移到了 %1。</translation>
    </message>
    <message>
        <source>Built a wall at %1.</source>
        <translation>在 %1 处砌了墙。</translation>
    </message>
    <message>
        <source>Removed the wall at %1.</source>
        <translation>拆除了 %1 处的墙。</translation>
    </message>
    <message>
        <source>Moved the wall at %1 to %2.</source>
        <translation>将 %1 处的墙移到了 %2。</translation>
    </message>
    <message>
        <source>A generated level is from %1 to %2 squares each way, not %3.</source>
        <translation>生成的关卡长宽须在 %1 到 %2 格之间，不能是 %3。</translation>
    </message>
    <message>
        <source>At %1, the number of boxes can be from 1 to %2.</source>
        <translation>大小为 %1 时，箱子数可为 1 到 %2。</translation>
    </message>
    <message>
        <source>No level was found for seed %1. Ask for fewer boxes or more room.</source>
        <translation>用种子 %1 未能生成关卡。请减少箱子或加大空间。</translation>
    </message>
    <message>
        <source>Dug a new room.</source>
        <translation>挖出了一个新房间。</translation>
    </message>
    <message>
        <source>%1 Its hardest start needs %2.</source>
        <translation>%1其最难的开局需要 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln twist(s)</source>
        <translation>
            <numerusform>%Ln 次转折</numerusform>
        </translation>
    </message>
    <message>
        <source>Took the best of the rooms, with %1.</source>
        <translation>选出了最好的房间，需要 %1。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>Build a wall at %1</source>
        <translation>在 %1 建墙</translation>
    </message>
    <message>
        <source>Move the player at %1 to %2</source>
        <translation>把玩家从 %1 移到 %2</translation>
    </message>
    <message>
        <source>Add a box on a goal at %1</source>
        <translation>在 %1 添加一个位于目标上的箱子</translation>
    </message>
    <message>
        <source>Remove the box and goal at %1</source>
        <translation>移除 %1 的箱子和目标</translation>
    </message>
    <message>
        <source>A room to fill can be at most %1 squares each way.</source>
        <translation>要填充的房间每边最多 %1 格。</translation>
    </message>
    <message>
        <source>There is no room to fill. Close its outer wall first.</source>
        <translation>没有可填充的房间。请先封闭外墙。</translation>
    </message>
    <message>
        <source>The room is too small for so many boxes.</source>
        <translation>房间太小，放不下这么多箱子。</translation>
    </message>
    <message>
        <source>At least one box must start off the goals.</source>
        <translation>开局时至少要有一个箱子不在目标上。</translation>
    </message>
    <message>
        <source>Placed the goals anew.</source>
        <translation>重新摆放了目标。</translation>
    </message>
    <message>
        <source>Kept the walls as they were drawn.</source>
        <translation>保留了所画的墙。</translation>
    </message>
    <message>
        <source>Walled off the floor that the solution never uses, and tidied the walls.</source>
        <translation>用墙封住了解法用不到的地面，并整理了墙。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>旋转半周</translation>
    </message>
    <message>
        <source>Four quarters</source>
        <translation>四分对称</translation>
    </message>
    <message>
        <source>From here the boxes cannot be pulled back.</source>
        <translation>从这里无法把箱子拉回去。</translation>
    </message>
    <message>
        <source>No way to pull the boxes back was found in time.</source>
        <translation>未能在限时内找到拉回箱子的方法。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>Diagonals</name>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Both sides open</source>
        <translation>两侧都畅通时</translation>
    </message>
    <message>
        <source>One side open</source>
        <translation>一侧畅通时</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Only a square grid has diagonal moves.</source>
        <translation>只有方形网格才能斜向移动。</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Difficulty %1 (%2)</source>
        <translation>难度 %1（%2）</translation>
    </message>
</context>
<context>
    <name>EndpointDrag</name>
    <message>
        <source>Move Start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>移动终点</translation>
    </message>
</context>
<context>
    <name>EndpointTool</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Click a cell to move the start there.</source>
        <translation>单击格子，将起点移到该处。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Click a cell to move the goal there. Hold Shift to add another goal.</source>
        <translation>单击格子，将终点移到该处。按住 Shift 可再添加一个终点。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>&quot;%1&quot; is not known. Choose from: %2.</source>
        <translation>无法识别“%1”。可选值：%2。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>计算机内存不足。</translation>
    </message>
    <message>
        <source>Gridwright ran into a fault of its own: %1</source>
        <translation>Gridwright 发生内部错误：%1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Example level</source>
        <translation>示例关卡</translation>
    </message>
    <message>
        <source>Starter levels</source>
        <translation>入门关卡</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Over and under</source>
        <translation>上下交织</translation>
    </message>
    <message>
        <source>Two floors</source>
        <translation>双层迷宫</translation>
    </message>
    <message>
        <source>A dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>A swamp</source>
        <translation>沼泽</translation>
    </message>
    <message>
        <source>Four searches compared</source>
        <translation>比较四种搜索</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Watch it being solved</source>
        <translation>观看求解过程</translation>
    </message>
    <message>
        <source>Play them yourself</source>
        <translation>亲手来玩</translation>
    </message>
    <message>
        <source>Your own Python</source>
        <translation>自己的 Python</translation>
    </message>
    <message>
        <source>Micromouse</source>
        <translation>电脑鼠</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>The generator failed. %1</source>
        <translation>生成器失败。%1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1，种子 %2</translation>
    </message>
    <message>
        <source>It holds Sokoban levels, not a maze.</source>
        <translation>其中是推箱子关卡，而不是迷宫。</translation>
    </message>
    <message>
        <source>The folder %1 holds no mazes.</source>
        <translation>文件夹 %1 中没有迷宫。</translation>
    </message>
    <message>
        <source>Choose at least one maze or generator.</source>
        <translation>请至少选择一个迷宫或生成器。</translation>
    </message>
    <message>
        <source>Choose at least one solver.</source>
        <translation>请至少选择一个求解器。</translation>
    </message>
    <message>
        <source>An experiment has at most a million runs, and this one has %1.</source>
        <translation>一次实验最多运行一百万次，而此实验有 %1 次。</translation>
    </message>
    <message>
        <source>Cells expanded</source>
        <translation>扩展的格数</translation>
    </message>
    <message>
        <source>Moves of the route</source>
        <translation>路径步数</translation>
    </message>
    <message>
        <source>Cost of the route</source>
        <translation>路径代价</translation>
    </message>
    <message>
        <source>Time in milliseconds</source>
        <translation>时间（毫秒）</translation>
    </message>
    <message>
        <source>Your mazes</source>
        <translation>你的迷宫</translation>
    </message>
    <message>
        <source>The results can be written as .csv, .svg or .png, not as &quot;%1&quot;.</source>
        <translation>结果可写为 .csv、.svg 或 .png，不能写为“%1”。</translation>
    </message>
    <message>
        <source>%1 is among the mazes. Write the results to another place.</source>
        <translation>%1 是所用的迷宫之一。请将结果写到别处。</translation>
    </message>
    <message>
        <source>The chart has too many rows for a PNG. Save it as .svg.</source>
        <translation>图表行数太多，无法存为 PNG。请存为 .svg。</translation>
    </message>
</context>
<context>
    <name>ExperimentChart</name>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2 个中解出 %1 个</translation>
    </message>
    <message>
        <source>%1: the median, the middle half and the range, over the solved mazes</source>
        <translation>%1：已解出迷宫的中位数、中间一半和全距</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>The marked box can reach no goal, even with no other box in its way.</source>
        <translation>即使没有其他箱子挡路，标出的箱子也到不了任何目标。</translation>
    </message>
    <message>
        <source>The box cannot be pushed onto the goal.</source>
        <translation>无法把箱子推到目标上。</translation>
    </message>
    <message>
        <source>It takes all %1 boxes to block it: without any one, the rest can reach goals.</source>
        <translation>%1 个箱子合在一起才造成死局：去掉任何一个，其余都能到达目标。</translation>
    </message>
    <message>
        <source>No smaller set of boxes could be proved lost.</source>
        <translation>未能证明更少的箱子也构成死局。</translation>
    </message>
    <message>
        <source>The %1 marked boxes cannot all reach goals, even with the others gone. Any fewer could.</source>
        <translation>即使去掉其他箱子，标出的 %1 个箱子也无法全部到达目标。再少一个就可以。</translation>
    </message>
    <message>
        <source>The %1 marked boxes cannot all reach goals, even with the others gone.</source>
        <translation>即使去掉其他箱子，标出的 %1 个箱子也无法全部到达目标。</translation>
    </message>
    <message>
        <source>After %1, with %2 on goals. No position has more.</source>
        <translation>经过 %1，有 %2 在目标上。没有更多的局面。</translation>
    </message>
    <message>
        <source>After %1, with %2 on goals. That is the most found.</source>
        <translation>经过 %1，有 %2 在目标上。这是找到的最多的。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A .%1 file holds one level. Choose it with --levels, or put them all in a .pdf.</source>
        <translation>.%1 文件只能容纳一个关卡。请用 --levels 选择一个，或将全部关卡导出为 .pdf。</translation>
    </message>
    <message>
        <source>At %1 this is too large for this export. The largest of its shape that works is %2.</source>
        <translation>%1 超出了此导出格式的大小限制。保持比例时最大可为 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no generator or pathfinder. The algorithms command lists them.</source>
        <translation>“%1”不是生成器或寻路算法。可用 algorithms 命令查看列表。</translation>
    </message>
    <message>
        <source>Animated GIF of a run</source>
        <translation>运行过程的 GIF 动画</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>glTF 模型</translation>
    </message>
    <message>
        <source>No solution is shown. %1</source>
        <translation>未显示解法。%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation>未找到解法。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>A PNG may have 200 million pixels, and 32,000 a side.</source>
        <translation>PNG 最多可有 2 亿像素，每边最多 32,000 像素。</translation>
    </message>
    <message>
        <source>%1 That is less than one for each cell of this maze. Export it as .svg.</source>
        <translation>%1此迷宫每格分不到一个像素。请导出为 .svg。</translation>
    </message>
    <message>
        <source>%1 The largest cell size that works is %2.</source>
        <translation>%1格子大小最大可为 %2。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Placement list for game tiles</source>
        <translation>游戏图块摆放列表</translation>
    </message>
    <message>
        <source>The maze has no floor, so there is no tile to place.</source>
        <translation>迷宫中没有地板，因此没有可摆放的图块。</translation>
    </message>
    <message>
        <source>Tiled map in XML</source>
        <translation>XML 格式的 Tiled 地图</translation>
    </message>
    <message>
        <source>Tiled map in JSON</source>
        <translation>JSON 格式的 Tiled 地图</translation>
    </message>
    <message>
        <source>%1: its solution is set too small to read on paper. Put fewer on a page.</source>
        <translation>%1：解法的字号太小，打印后难以看清。请减少每页的数量。</translation>
    </message>
    <message>
        <source>The printer did not start.</source>
        <translation>打印机未能启动。</translation>
    </message>
    <message>
        <source>The printer stopped at page %1.</source>
        <translation>打印机在第 %1 页停止。</translation>
    </message>
    <message>
        <source>PDF worksheet</source>
        <translation>PDF 练习纸</translation>
    </message>
    <message numerus="yes">
        <source>The cheapest route has %Ln move(s) and costs %1.</source>
        <translation>
            <numerusform>代价最低的路径有 %Ln 步，代价为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is its plan, seen from above. Terrain is left out of the file.</source>
        <translation>这是俯视平面图。文件中不含地形。</translation>
    </message>
    <message>
        <source>This is its plan, seen from above.</source>
        <translation>这是俯视平面图。</translation>
    </message>
    <message>
        <source>%1 tiles. The tileset&apos;s picture is written beside the map.</source>
        <translation>%1 个图块。图块集图片会写在地图旁边。</translation>
    </message>
    <message>
        <source>%1 The upper floors are hidden layers.</source>
        <translation>%1上面各层是隐藏的图层。</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is %1.</source>
        <translation>未打印任何内容：最后一页是第 %1 页。</translation>
    </message>
    <message>
        <source>That is too much for one worksheet. The most of these that it takes is %1, copies included.</source>
        <translation>内容太多，一份练习纸放不下。连同副本在内，最多可放 %1 个。</translation>
    </message>
    <message>
        <source>The map uses %1 as it has been repainted.</source>
        <translation>地图沿用已重绘的 %1。</translation>
    </message>
    <message>
        <source>An export cannot be opened again.</source>
        <translation>导出的文件无法再次打开。</translation>
    </message>
    <message>
        <source>Maze %1 repeats an earlier one: no other was found on this grid.</source>
        <translation>迷宫 %1 与前面的重复：此网格上找不到其他迷宫。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建该文件夹。</translation>
    </message>
    <message>
        <source>A .%1 file is for mazes. A Sokoban level can be exported as: %2.</source>
        <translation>.%1 文件用于迷宫。推箱子关卡可导出为：%2。</translation>
    </message>
    <message>
        <source>A .%1 file does not suit this grid. A %2 maze can be exported as: %3.</source>
        <translation>.%1 文件不适合此网格。%2 迷宫可导出为：%3。</translation>
    </message>
    <message>
        <source>A level on a web page can have 10,000 squares.</source>
        <translation>网页中的关卡最多可有 10,000 格。</translation>
    </message>
    <message>
        <source>A web page can have 5,000 levels.</source>
        <translation>一个网页最多可有 5,000 个关卡。</translation>
    </message>
    <message>
        <source>Level %1 is left out. %2</source>
        <translation>已略过第 %1 关。%2</translation>
    </message>
    <message>
        <source>Web page to play</source>
        <translation>可玩的网页</translation>
    </message>
    <message>
        <source>%1 tiles. The map links to your tileset.</source>
        <translation>%1 个图块。地图链接到你的图块集。</translation>
    </message>
    <message>
        <source>The tileset has no tile for: %1. In Tiled, select a tile and type its role as its Class.</source>
        <translation>图块集中缺少以下图块：%1。请在 Tiled 中选择图块，并将其用途填入“类”。</translation>
    </message>
    <message>
        <source>The tileset cannot be opened.</source>
        <translation>无法打开图块集。</translation>
    </message>
    <message>
        <source>It is not a tileset. In Tiled, save one as a .tsx or .tsj file.</source>
        <translation>这不是图块集。请在 Tiled 中将图块集保存为 .tsx 或 .tsj 文件。</translation>
    </message>
    <message>
        <source>The tileset&apos;s picture cannot be opened.</source>
        <translation>无法打开图块集的图片。</translation>
    </message>
    <message>
        <source>Its cells are %1 mm wide, which is too small for a pencil.</source>
        <translation>格子宽 %1 毫米，太小，不便用铅笔。</translation>
    </message>
    <message>
        <source>Maze %1 is easier or harder than the first: no nearer one was found.</source>
        <translation>迷宫 %1 比第一个更易或更难：未找到更接近的迷宫。</translation>
    </message>
    <message>
        <source>These puzzles have cells as small as %1 mm, too small for a pencil: %2.</source>
        <translation>以下谜题的格子小至 %1 毫米，不便用铅笔：%2。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>If you discard them, they are gone for good.</source>
        <translation>更改丢弃后将无法恢复。</translation>
    </message>
    <message>
        <source>Save “%1” in this format?</source>
        <translation>是否以此格式保存“%1”？</translation>
    </message>
    <message>
        <source>%1 To keep everything, cancel and save as a %2 file.</source>
        <translation>%1若要保留全部内容，请取消，然后另存为 %2 文件。</translation>
    </message>
    <message>
        <source>Discard the recovered work?</source>
        <translation>是否丢弃找回的内容？</translation>
    </message>
    <message>
        <source>It is then gone for good. Your saved files stay as they are.</source>
        <translation>丢弃后将无法恢复。已保存的文件不受影响。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Saving also keeps the solutions and levels that have been found so far. If you discard them, they are gone for good.</source>
        <translation>保存时也会保留目前已找到的解法和关卡。如果放弃，它们将永久丢失。</translation>
    </message>
    <message>
        <source>“%1” was changed by another program.</source>
        <translation>“%1”已被其他程序修改。</translation>
    </message>
    <message>
        <source>To keep both versions, save yours under another name.</source>
        <translation>若要保留两个版本，请以其他名称保存您的版本。</translation>
    </message>
    <message>
        <source>Save under another name?</source>
        <translation>是否以其他名称保存？</translation>
    </message>
    <message>
        <source>Mazes, levels and pictures</source>
        <translation>迷宫、关卡和图片</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>New &amp;Maze</source>
        <translation>新建迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>Start a maze with thin walls</source>
        <translation>新建薄墙迷宫</translation>
    </message>
    <message>
        <source>New &amp;Tile Maze</source>
        <translation>新建图块迷宫(&amp;T)</translation>
    </message>
    <message>
        <source>Start a maze whose walls are whole tiles</source>
        <translation>新建以整个图块作墙的迷宫</translation>
    </message>
    <message>
        <source>New Sokoban &amp;Level</source>
        <translation>新建推箱子关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Start a Sokoban level</source>
        <translation>新建推箱子关卡</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Start a maze or a Sokoban level</source>
        <translation>新建迷宫或推箱子关卡</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save this file</source>
        <translation>保存此文件</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save under another name or in another format</source>
        <translation>以其他名称或格式保存</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Print this, or a worksheet of several</source>
        <translation>打印当前内容，或包含多道题的练习纸</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>关闭此标签页</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close Gridwright</source>
        <translation>退出 Gridwright</translation>
    </message>
    <message>
        <source>Save the board, the narration and the pseudocode as they look now</source>
        <translation>按当前的样子保存盘面、解说和伪代码</translation>
    </message>
    <message>
        <source>As &amp;PNG…</source>
        <translation>导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>As &amp;SVG…</source>
        <translation>导出为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Export T&amp;his Step</source>
        <translation>导出这一步(&amp;H)</translation>
    </message>
    <message>
        <source>Make a Puzzle Boo&amp;k…</source>
        <translation>制作谜题书(&amp;K)…</translation>
    </message>
    <message>
        <source>Make a book of mazes or Sokoban levels, ready for the printer</source>
        <translation>制作可直接付印的迷宫或推箱子关卡书</translation>
    </message>
    <message>
        <source>Make a picture, a worksheet, a web page to play, an animation, a model or a game map</source>
        <translation>生成图片、练习单、可玩的网页、动画、模型或游戏地图</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This board is drawn with tabs, whose width had to be guessed. Check it, or replace them with spaces.</source>
        <translation>此盘面含有制表符，其宽度只能靠推测。请检查盘面，或将制表符替换为空格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to belong to a private alphabet: by the usual one it stands on a goal, which leaves goals over. Write @ for the player and $ for a box.</source>
        <translation>“%1”似乎属于自定义字符集：按通用字符集，它位于目标上，这样目标就多出来了。请用 @ 表示搬运工，用 $ 表示箱子。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a Sokoban board. It is a slip, or from a private alphabet. Use # @ + $ * . and spaces.</source>
        <translation>“%1”在推箱子盘面中没有含义，可能是笔误或来自自定义字符集。请使用 # @ + $ * . 和空格。</translation>
    </message>
    <message>
        <source>A Sokoban board may be at most %1.</source>
        <translation>推箱子盘面最大为 %1。</translation>
    </message>
    <message>
        <source>The boards in a file may hold at most %1 million squares.</source>
        <translation>一个文件中的盘面总共最多可有 %1 百万格。</translation>
    </message>
    <message>
        <source>This text is no part of the maze, and saving will not keep it.</source>
        <translation>这段文本不属于迷宫，保存时不会保留。</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>无法识别编码“%1”。</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>这不是文本文件。</translation>
    </message>
    <message>
        <source>The drawing has %1, but its size calls for %2.</source>
        <translation>字符画有 %1，但按其大小应有 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>This line of the drawing has %1, but its size calls for %2.</source>
        <translation>字符画的这一行有 %1，但按其大小应有 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>Character %1 of the drawing is &quot;%2&quot;, but must be one of &quot;%3&quot;.</source>
        <translation>字符画的第 %1 个字符是“%2”，但必须是“%3”中的一个。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A file may hold at most %1 MB.</source>
        <translation>文件最大为 %1 MB。</translation>
    </message>
    <message>
        <source>Cannot read it: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>这是文件夹。请选择其中的文件。</translation>
    </message>
    <message>
        <source>Cannot save it: %1.</source>
        <translation>无法保存：%1。</translation>
    </message>
    <message>
        <source>%1 holds a maze, and was left out.</source>
        <translation>%1 包含的是迷宫，已跳过。</translation>
    </message>
    <message>
        <source>The levels in a folder may hold at most %1 MB.</source>
        <translation>一个文件夹中的关卡总共不能超过 %1 MB。</translation>
    </message>
    <message>
        <source>This folder holds no Sokoban level. %1</source>
        <translation>此文件夹中没有推箱子关卡。%1</translation>
    </message>
    <message>
        <source>This looks like a level in a private alphabet, with &quot;%1&quot; for walls. Gridwright does not guess at those. Draw walls with #.</source>
        <translation>这似乎是使用自定义字符集的关卡，以“%1”表示墙。Gridwright 不会猜测这类字符集。请用 # 表示墙。</translation>
    </message>
    <message>
        <source>This format holds only one floor of plain squares. Save the maze as .maze.</source>
        <translation>此格式只能保存单层的普通方格。请将迷宫保存为 .maze。</translation>
    </message>
    <message>
        <source>%1: the name of a maze file must end in one of: %2.</source>
        <translation>%1：迷宫文件名必须以下列之一结尾：%2。</translation>
    </message>
    <message>
        <source>%1: the name of a Sokoban file must end in one of: %2.</source>
        <translation>%1：推箱子文件名必须以下列之一结尾：%2。</translation>
    </message>
    <message>
        <source>Cell %1 cannot be like this. It disagrees with its neighbours, or with an earlier drawing.</source>
        <translation>格子 %1 有误：它与邻格或前面的字符画矛盾。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid %2. Write it like this: %3</source>
        <translation>“%1”不是有效的 %2 值。请按此格式书写：%3</translation>
    </message>
    <message>
        <source>%1 must be %2 or %3, not &quot;%4&quot;.</source>
        <translation>%1 必须是 %2 或 %3，不能是“%4”。</translation>
    </message>
    <message>
        <source>Expected &quot;key: value&quot;, or &quot;map:&quot; before the drawing.</source>
        <translation>此处应为“键: 值”，或字符画之前的“map:”。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known.</source>
        <translation>无法识别键“%1”。</translation>
    </message>
    <message>
        <source>Cell %1 lies outside this %2 maze.</source>
        <translation>格子 %1 超出了这个 %2 迷宫的范围。</translation>
    </message>
    <message>
        <source>This maze is in format version %1, but this Gridwright reads only up to version %2. Open it with a newer Gridwright.</source>
        <translation>此迷宫的格式版本为 %1，而当前的 Gridwright 最高只支持版本 %2。请用更新的 Gridwright 打开。</translation>
    </message>
    <message>
        <source>A line such as &quot;size: 80x60&quot; must come before the drawing.</source>
        <translation>字符画之前必须有形如“size: 80x60”的一行。</translation>
    </message>
    <message>
        <source>A weave maze has thin walls, not tiles.</source>
        <translation>编织迷宫使用薄墙，不能使用图块。</translation>
    </message>
    <message>
        <source>The file ends before its &quot;map:&quot; line.</source>
        <translation>文件在“map:”行之前就结束了。</translation>
    </message>
    <message>
        <source>Gridwright maze</source>
        <translation>Gridwright 迷宫</translation>
    </message>
    <message>
        <source>The list ends at cell %2, but a maze of %1 has more cells.</source>
        <translation>列表到格子 %2 就结束了，但 %1 的迷宫应有更多格子。</translation>
    </message>
    <message>
        <source>Cell %1 is listed twice.</source>
        <translation>格子 %1 出现了两次。</translation>
    </message>
    <message>
        <source>Cell %1 leaves the outer wall open.</source>
        <translation>格子 %1 处的外墙没有封闭。</translation>
    </message>
    <message>
        <source>Cells %2 and %1 disagree about the wall between them.</source>
        <translation>格子 %2 和 %1 对两者之间的墙描述不一致。</translation>
    </message>
    <message>
        <source>Expected x and y, and then 0 or 1 for the walls to the north, east, south and west.</source>
        <translation>此处应为 x 和 y，随后是表示北、东、南、西四面墙的 0 或 1。</translation>
    </message>
    <message>
        <source>Micromouse maze in numbers</source>
        <translation>电脑鼠迷宫（数字）</translation>
    </message>
    <message>
        <source>Micromouse maze in bytes</source>
        <translation>电脑鼠迷宫（字节）</translation>
    </message>
    <message>
        <source>The drawing breaks off here. Expected a line of posts and walls.</source>
        <translation>字符画在此中断。此处应为一行立柱和墙。</translation>
    </message>
    <message>
        <source>This line does not fit the top wall of the drawing, which is %1 characters long.</source>
        <translation>这一行与字符画顶部的墙不匹配，顶部的墙长 %1 个字符。</translation>
    </message>
    <message>
        <source>A cell holds &quot;%1&quot;. It may hold only S for the start or G for a goal.</source>
        <translation>某个格子中含有“%1”。格子中只能有表示起点的 S 或表示终点的 G。</translation>
    </message>
    <message>
        <source>This is a second start. A maze has only one.</source>
        <translation>这是第二个起点。迷宫只能有一个起点。</translation>
    </message>
    <message>
        <source>The outer wall has a third gap here. It may have one way in and one way out.</source>
        <translation>外墙在此出现了第三个缺口。外墙只能有一个入口和一个出口。</translation>
    </message>
    <message>
        <source>A micromouse drawing holds only one floor of squares with thin walls. Save the maze as .maze.</source>
        <translation>电脑鼠字符画只能保存单层的薄墙方格。请将迷宫保存为 .maze。</translation>
    </message>
    <message>
        <source>A micromouse drawing keeps only the walls, the start and the goals: no title, author, seed, terrain or mask.</source>
        <translation>电脑鼠字符画只保留墙、起点和终点，不保留标题、作者、种子、地形和蒙版。</translation>
    </message>
    <message>
        <source>A micromouse drawing needs the start and the goal in two cells, or it reopens with others.</source>
        <translation>电脑鼠字符画要求起点和终点分处两个格子，否则重新打开时它们的位置会改变。</translation>
    </message>
    <message>
        <source>Micromouse drawing</source>
        <translation>电脑鼠字符画</translation>
    </message>
    <message>
        <source>Expected &quot;height&quot; and &quot;width&quot;, each with a number, and then &quot;map&quot;.</source>
        <translation>此处应为各带一个数字的“height”和“width”，随后是“map”。</translation>
    </message>
    <message>
        <source>A Moving AI map keeps only tiles of floor and wall: no thin walls, start, goal, terrain, title or seed.</source>
        <translation>Moving AI 地图只保留地板和墙的图块，不保留薄墙、起点、终点、地形、标题和种子。</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>No moves were found. They are written with the letters l, u, r and d.</source>
        <translation>未找到步骤。步骤应使用字母 l、u、r、d 书写。</translation>
    </message>
    <message>
        <source>No level was found: it is empty.</source>
        <translation>未找到关卡：内容为空。</translation>
    </message>
    <message>
        <source>No level was found. These look like Moving AI queries, which go with a map: gridwright-cli solve MAP --scenarios FILE.</source>
        <translation>未找到关卡。这些内容像是 Moving AI 查询，需要配合地图使用：gridwright-cli solve MAP --scenarios FILE。</translation>
    </message>
    <message>
        <source>No level was found, only moves. Open their level: a .sol file of the same name is read with it.</source>
        <translation>未找到关卡，只有步骤。请打开对应的关卡，同名的 .sol 文件会一并读取。</translation>
    </message>
    <message>
        <source>The run-length counts in this file expand to more than %1 MB.</source>
        <translation>此文件中的游程编码展开后超过 %1 MB。</translation>
    </message>
    <message>
        <source>This is no scenario file. One starts with &quot;version 1&quot;.</source>
        <translation>这不是场景文件。场景文件以“version 1”开头。</translation>
    </message>
    <message>
        <source>Expected nine fields: bucket, map, width, height, start x and y, goal x and y, and length.</source>
        <translation>此处应有九个字段：分组、地图、宽、高、起点的 x 和 y、终点的 x 和 y，以及长度。</translation>
    </message>
    <message>
        <source>This query is for a map of %1, but the map is %2. Gridwright does not rescale maps.</source>
        <translation>此查询针对 %1 的地图，但当前地图为 %2。Gridwright 不会缩放地图。</translation>
    </message>
    <message>
        <source>It holds no query for %1.</source>
        <translation>其中没有针对 %1 的查询。</translation>
    </message>
    <message>
        <source>No level was found: there is no Level element in a LevelCollection.</source>
        <translation>未找到关卡：LevelCollection 中没有 Level 元素。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>solutions and saved games</source>
        <translation>解法和存档</translation>
    </message>
    <message>
        <source>notes on levels</source>
        <translation>关卡备注</translation>
    </message>
    <message>
        <source>the mark that a level is for another game</source>
        <translation>表明关卡属于其他游戏的标记</translation>
    </message>
    <message>
        <source>hidden remarks</source>
        <translation>隐藏的注释</translation>
    </message>
    <message>
        <source>control characters</source>
        <translation>控制字符</translation>
    </message>
    <message>
        <source>An .slc file drops: %1.</source>
        <translation>.slc 文件不会保留：%1。</translation>
    </message>
    <message>
        <source>Sokoban collection in XML</source>
        <translation>XML 格式的推箱子关卡集</translation>
    </message>
    <message>
        <source>This comment runs to line %1, so the boards in it are notes and not levels.</source>
        <translation>此注释一直延续到第 %1 行，因此其中的盘面视为备注，而不是关卡。</translation>
    </message>
    <message>
        <source>Sokoban collection</source>
        <translation>推箱子关卡集</translation>
    </message>
    <message>
        <source>This is not a row of the %1 board that line %2 announces.</source>
        <translation>这一行不属于第 %2 行声明的 %1 盘面。</translation>
    </message>
    <message>
        <source>No Sokoban level was found. A board needs three rows, with walls round them.</source>
        <translation>未找到推箱子关卡。盘面至少要有三行，且四周有墙。</translation>
    </message>
    <message>
        <source>This board stops after two rows. Is the rest missing?</source>
        <translation>此盘面只有两行。是否缺少了其余部分？</translation>
    </message>
    <message>
        <source>These levels are for %1, which is not Sokoban.</source>
        <translation>这些关卡属于 %1，不是推箱子关卡。</translation>
    </message>
    <message>
        <source>This level is for %1, which is not Sokoban.</source>
        <translation>此关卡属于 %1，不是推箱子关卡。</translation>
    </message>
    <message>
        <source>These moves solve none of the levels, and were left out.</source>
        <translation>这些步骤无法解开任何关卡，已跳过。</translation>
    </message>
    <message>
        <source>A file may hold at most %1 million lines.</source>
        <translation>文件最多可有 %1 百万行。</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more warning(s).</source>
        <translation>
            <numerusform>另有 %Ln 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shape is blank. Draw it in a dark colour, or with any characters but spaces and dots.</source>
        <translation>形状是空白的。请用深色绘制，或使用空格和句点以外的字符。</translation>
    </message>
    <message>
        <source>A shape drawn in text may have at most %1 rows and columns.</source>
        <translation>字符画形状的行数和列数最多为 %1。</translation>
    </message>
    <message>
        <source>This row is drawn with a tab, which could be of any width. Use spaces.</source>
        <translation>这一行含有宽度不定的制表符。请改用空格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a maze. Use # for a wall, a space for floor, S for the start and G for a goal.</source>
        <translation>“%1”在迷宫中没有含义。请用 # 表示墙，空格表示地板，S 表示起点，G 表示终点。</translation>
    </message>
    <message>
        <source>No maze was found. Draw its walls with #.</source>
        <translation>未找到迷宫。请用 # 表示墙。</translation>
    </message>
    <message>
        <source>%1 was taken for the start and %2 for the goal.</source>
        <translation>取 %1 为起点，%2 为终点。</translation>
    </message>
    <message>
        <source>A blank line splits the drawing. A file holds one maze, and a row of only floor needs a dot.</source>
        <translation>字符画被空行隔断。一个文件只能有一个迷宫，全是地板的行需要写一个句点。</translation>
    </message>
    <message>
        <source>A text grid has only tiles of floor and wall: no terrain, mask, title or seed.</source>
        <translation>文本网格只有地板和墙的图块，不保留地形、蒙版、标题和种子。</translation>
    </message>
    <message>
        <source>A text grid turns thin walls into tiles, and keeps no title, author, generator or seed.</source>
        <translation>文本网格会把薄墙转换为图块，且不保留标题、作者、生成器和种子。</translation>
    </message>
    <message>
        <source>A text grid keeps no title, author, generator or seed.</source>
        <translation>文本网格不保留标题、作者、生成器和种子。</translation>
    </message>
    <message>
        <source>A text grid has a closed border, so a wall is added round this maze.</source>
        <translation>文本网格的边界是封闭的，因此会在此迷宫四周加上一圈墙。</translation>
    </message>
    <message>
        <source>A text grid needs the start and the goal on two floor tiles, or it reopens with others.</source>
        <translation>文本网格要求起点和终点分处两个地板图块，否则重新打开时它们的位置会改变。</translation>
    </message>
    <message>
        <source>Maze as a text grid</source>
        <translation>文本网格迷宫</translation>
    </message>
    <message>
        <source>Cannot write in %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>%1 was left by a newer Gridwright. Restore it with that one.</source>
        <translation>%1 是由更新版本的 Gridwright 留下的。请用该版本恢复。</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be restored.</source>
        <translation>%1 已损坏，无法恢复。</translation>
    </message>
    <message>
        <source>%1 This one was left out.</source>
        <translation>%1 已跳过这一个。</translation>
    </message>
    <message>
        <source>A board cannot hold &quot;%1&quot;.</source>
        <translation>盘面无法保存“%1”。</translation>
    </message>
    <message>
        <source>%1 The whole of it is in %2.</source>
        <translation>%1 完整内容在 %2 中。</translation>
    </message>
    <message>
        <source>This is a folder. Name a file.</source>
        <translation>这是文件夹。请指定文件。</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>该文件是只读的。</translation>
    </message>
    <message>
        <source>Only its moves were read.</source>
        <translation>只读取了其中的走法。</translation>
    </message>
    <message>
        <source>After the map come only &quot;stairs:&quot;, &quot;tiles:&quot;, &quot;costs:&quot; and &quot;letters:&quot;, not &quot;%1:&quot;.</source>
        <translation>地图之后只能是“stairs:”“tiles:”“costs:”和“letters:”，不能是“%1:”。</translation>
    </message>
    <message>
        <source>The gaps in its outer wall would be closed.</source>
        <translation>外墙上的缺口会被封上。</translation>
    </message>
    <message>
        <source>This text is not in %1, so some characters could not be read.</source>
        <translation>此文本不是 %1 编码，因此有些字符无法读取。</translation>
    </message>
    <message>
        <source>There is a zero byte, so this is not a text file, unless it is in UTF-16. Nor is it a picture or a micromouse maze.</source>
        <translation>文件含有零字节，因此不是文本文件（除非是 UTF-16 编码），也不是图片或电脑鼠迷宫。</translation>
    </message>
    <message>
        <source>Saving over it would lose part of it, so choose another name. The cause: %1</source>
        <translation>覆盖它会丢失部分内容，请换一个名称。原因：%1</translation>
    </message>
    <message>
        <source>Another program has changed it meanwhile, so it was left alone.</source>
        <translation>其他程序在此期间修改了它，因此未作改动。</translation>
    </message>
    <message>
        <source>It holds no query for %1. Its first is for %2, and a map must have the name that its queries give.</source>
        <translation>其中没有针对 %1 的查询。第一条查询针对 %2，而地图的名称必须与查询中给出的一致。</translation>
    </message>
    <message>
        <source>The XML is broken here. %1</source>
        <translation>此处的 XML 有误。%1</translation>
    </message>
    <message>
        <source>An .slc file may not define entities of its own.</source>
        <translation>.slc 文件不能自行定义实体。</translation>
    </message>
    <message>
        <source>This part of the XML is not kept.</source>
        <translation>XML 的这一部分不会保留。</translation>
    </message>
    <message>
        <source>The text round this row is not kept.</source>
        <translation>这一行前后的文字不会保留。</translation>
    </message>
    <message>
        <source>A text grid is written with only #, S, G and spaces, not &quot;%1&quot;.</source>
        <translation>文本网格只用 #、S、G 和空格写出，不含“%1”。</translation>
    </message>
    <message>
        <source>Not all of it could be read when this work was begun.</source>
        <translation>开始这项工作时未能完整读取该文件。</translation>
    </message>
    <message>
        <source>%1 Also: %2</source>
        <translation>%1 另外：%2</translation>
    </message>
    <message>
        <source>No level was found. Gridwright reads Sokoban and maze files, grids in any symbols, and pictures of mazes and levels.</source>
        <translation>未找到关卡。Gridwright 可读取推箱子和迷宫文件、任意符号的网格，以及迷宫和关卡的图片。</translation>
    </message>
    <message>
        <source>Gridwright takes only the maze or the levels from this kind of file.</source>
        <translation>Gridwright 只从这类文件中提取迷宫或关卡。</translation>
    </message>
    <message>
        <source>The board was taken from a web address. %1</source>
        <translation>盘面取自一个网址。%1</translation>
    </message>
    <message>
        <source>This file says what each cell is, so it takes no legend and no number of cells.</source>
        <translation>此文件已说明每个格子是什么，因此不接受图例和格子数。</translation>
    </message>
    <message>
        <source>It is a picture, which opens only by itself.</source>
        <translation>这是图片，只能单独打开。</translation>
    </message>
    <message>
        <source>Some of its symbols could not be read.</source>
        <translation>其中一些符号无法读取。</translation>
    </message>
    <message>
        <source>A wall is drawn as &quot;%1&quot;. It must be a line or a space.</source>
        <translation>有一面墙画成了“%1”。它必须是线条或空格。</translation>
    </message>
    <message>
        <source>Only a .maze file keeps scenes.</source>
        <translation>只有 .maze 文件能保留场景。</translation>
    </message>
    <message>
        <source>A scene can solve or generate, but not both.</source>
        <translation>一个场景可以求解或生成，但不能两者兼有。</translation>
    </message>
    <message>
        <source>A maze can have at most %1 scenes.</source>
        <translation>一个迷宫最多可以有 %1 个场景。</translation>
    </message>
    <message>
        <source>Only a .maze file keeps the sides that you chose for openings.</source>
        <translation>只有 .maze 文件会保留你为开口选定的边。</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Joins two whole sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>In the maze</source>
        <translation>已在迷宫中</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>Binary space partition</source>
        <translation>二叉空间分割</translation>
    </message>
    <message>
        <source>Halves the map again and again, with a room in each piece.</source>
        <translation>将地图反复一分为二，每块放一个房间。</translation>
    </message>
    <message>
        <source>Split a large area, and do each half</source>
        <translation>分割大区域，再分别处理两半</translation>
    </message>
    <message>
        <source>Split an area along the line from %1.</source>
        <translation>沿始于 %1 的直线分割了一个区域。</translation>
    </message>
    <message>
        <source>Dig a room in a small one</source>
        <translation>在小区域中挖出房间</translation>
    </message>
    <message>
        <source>Placed a room round %1.</source>
        <translation>在 %1 周围放置了房间。</translation>
    </message>
    <message>
        <source>Join the halves by a corridor</source>
        <translation>用走廊连接两半</translation>
    </message>
    <message>
        <source>Dug the corridor on to %1.</source>
        <translation>将走廊挖到了 %1。</translation>
    </message>
    <message>
        <source>A split</source>
        <translation>分割线</translation>
    </message>
    <message>
        <source>Piece size</source>
        <translation>分块大小</translation>
    </message>
    <message>
        <source>No split leaves a piece narrower than this.</source>
        <translation>分割出的块不会比这更窄。</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>走廊宽度</translation>
    </message>
    <message>
        <source>The width of a corridor, in cells.</source>
        <translation>走廊的宽度，以格为单位。</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>A cellular automaton smooths random noise into natural caverns.</source>
        <translation>用元胞自动机把随机噪声平滑成天然洞穴。</translation>
    </message>
    <message>
        <source>Scatter floor at random</source>
        <translation>随机撒下地板</translation>
    </message>
    <message>
        <source>Scattered floor along the row of %1.</source>
        <translation>在 %1 所在的行撒下了地板。</translation>
    </message>
    <message>
        <source>Make each cell like most around it</source>
        <translation>让每格与周围的多数一致</translation>
    </message>
    <message>
        <source>Smoothed the row of %1.</source>
        <translation>平滑了 %1 所在的行。</translation>
    </message>
    <message>
        <source>Widen the caves if little is left</source>
        <translation>若所剩无几，则拓宽洞穴</translation>
    </message>
    <message>
        <source>Widened the caves in the row of %1.</source>
        <translation>拓宽了 %1 所在行的洞穴。</translation>
    </message>
    <message>
        <source>Tunnel between the caves</source>
        <translation>在洞穴之间挖隧道</translation>
    </message>
    <message>
        <source>Dug a tunnel through %1.</source>
        <translation>挖出了穿过 %1 的隧道。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>The share of cells that start solid.</source>
        <translation>初始为实心的格子所占的比例。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>How many generations the automaton runs.</source>
        <translation>自动机迭代的代数。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Grown rooms</source>
        <translation>房间生长</translation>
    </message>
    <message>
        <source>Organic rooms grow cell by cell, and floods find the corridors.</source>
        <translation>房间逐格自然生长，再用泛洪寻找走廊。</translation>
    </message>
    <message>
        <source>Seed each room from the bank</source>
        <translation>从空闲池为每个房间取起始格</translation>
    </message>
    <message>
        <source>Drew %1 from the bank of free cells, to start a room.</source>
        <translation>从空闲池中抽出 %1，作为房间的起始格。</translation>
    </message>
    <message>
        <source>Add free neighbours at random</source>
        <translation>随机加入空闲的邻格</translation>
    </message>
    <message>
        <source>Grew the room into %1.</source>
        <translation>房间生长到了 %1。</translation>
    </message>
    <message>
        <source>Take its buffer from the bank</source>
        <translation>将其缓冲区移出空闲池</translation>
    </message>
    <message>
        <source>Closed the cells round the room at %1 to other rooms.</source>
        <translation>%1 处房间周围的格子不再供其他房间使用。</translation>
    </message>
    <message>
        <source>For each link between rooms:</source>
        <translation>对房间之间的每条连接：</translation>
    </message>
    <message>
        <source>Linked the room at %1 to another.</source>
        <translation>将 %1 处的房间与另一个房间相连。</translation>
    </message>
    <message>
        <source>Flood, avoiding other rooms</source>
        <translation>泛洪，避开其他房间</translation>
    </message>
    <message>
        <source>Spread the flood from %1.</source>
        <translation>从 %1 继续泛洪。</translation>
    </message>
    <message>
        <source>Dig along the pointers back</source>
        <translation>沿指针往回挖</translation>
    </message>
    <message>
        <source>Dug the corridor back to %1.</source>
        <translation>将走廊往回挖到了 %1。</translation>
    </message>
    <message>
        <source>Buffer zone</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Flooded; points back</source>
        <translation>已泛洪，指向来处</translation>
    </message>
    <message>
        <source>New corridor</source>
        <translation>新走廊</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间数</translation>
    </message>
    <message>
        <source>How many rooms to grow, if they fit.</source>
        <translation>要生长的房间数，以放得下为限。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>The share of the grid that the rooms aim to fill.</source>
        <translation>房间预期占网格的比例。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The least width of rock between two rooms.</source>
        <translation>两个房间之间岩石的最小厚度。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Which rooms are joined.</source>
        <translation>哪些房间彼此相连。</translation>
    </message>
    <message>
        <source>Each to the next</source>
        <translation>依次相连</translation>
    </message>
    <message>
        <source>Spanning tree</source>
        <translation>生成树</translation>
    </message>
    <message>
        <source>Extra loops</source>
        <translation>额外环路</translation>
    </message>
    <message>
        <source>How many more links to add.</source>
        <translation>额外添加的连接数。</translation>
    </message>
    <message>
        <source>Rooms and mazes</source>
        <translation>房间与迷宫</translation>
    </message>
    <message>
        <source>Rectangular rooms, joined by what is left of a maze between them.</source>
        <translation>矩形房间，由其间残留的迷宫相连。</translation>
    </message>
    <message>
        <source>Place rooms that do not overlap</source>
        <translation>放置互不重叠的房间</translation>
    </message>
    <message>
        <source>Fill the rest with mazes</source>
        <translation>用迷宫填满其余部分</translation>
    </message>
    <message>
        <source>Carved the maze on to %1.</source>
        <translation>将迷宫打通到了 %1。</translation>
    </message>
    <message>
        <source>Open doors until all is joined</source>
        <translation>不断开门，直到全部连通</translation>
    </message>
    <message>
        <source>Opened a door at %1.</source>
        <translation>在 %1 处开了一扇门。</translation>
    </message>
    <message>
        <source>Fill dead ends in</source>
        <translation>填平死胡同</translation>
    </message>
    <message>
        <source>Filled in the dead end at %1.</source>
        <translation>填平了 %1 处的死胡同。</translation>
    </message>
    <message>
        <source>Room size</source>
        <translation>房间大小</translation>
    </message>
    <message>
        <source>The longest side of a room.</source>
        <translation>房间的最大边长。</translation>
    </message>
    <message>
        <source>Extra doors</source>
        <translation>额外的门</translation>
    </message>
    <message>
        <source>The chance of each door that is not needed.</source>
        <translation>每扇非必需的门出现的概率。</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>The share of dead ends to keep.</source>
        <translation>要保留的死胡同比例。</translation>
    </message>
    <message>
        <source>Open some rooms</source>
        <translation>开辟一些房间</translation>
    </message>
    <message>
        <source>Opened the walls of %1, inside a room.</source>
        <translation>拆除了房间内 %1 的墙。</translation>
    </message>
    <message>
        <source>Open some straight corridors</source>
        <translation>开辟一些笔直的走廊</translation>
    </message>
    <message>
        <source>Opened the walls of %1, along a corridor.</source>
        <translation>拆除了走廊上 %1 的墙。</translation>
    </message>
    <message>
        <source>Remove some random walls</source>
        <translation>随机拆除一些墙</translation>
    </message>
    <message>
        <source>Removed a random wall of %1.</source>
        <translation>随机拆除了 %1 的一面墙。</translation>
    </message>
    <message>
        <source>Open dead ends into loops</source>
        <translation>将死胡同打通成环路</translation>
    </message>
    <message>
        <source>Gave the dead end at %1 a second way out.</source>
        <translation>为 %1 处的死胡同开了第二个出口。</translation>
    </message>
    <message>
        <source>Move start and goal far apart</source>
        <translation>让起点和终点相互远离</translation>
    </message>
    <message>
        <source>Put the start and the goal at the ends of the longest route.</source>
        <translation>将起点和终点放在了最长路径的两端。</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>成环</translation>
    </message>
    <message>
        <source>Remove walls</source>
        <translation>拆墙</translation>
    </message>
    <message>
        <source>How many random walls to remove. Each makes a loop.</source>
        <translation>随机拆除的墙数。每拆一面就形成一个环路。</translation>
    </message>
    <message>
        <source>How many open rooms to carve.</source>
        <translation>要开辟的空房间数。</translation>
    </message>
    <message>
        <source>The longest side of an open room.</source>
        <translation>空房间的最大边长。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊数</translation>
    </message>
    <message>
        <source>How many straight corridors to carve.</source>
        <translation>要开辟的笔直走廊数。</translation>
    </message>
    <message>
        <source>The width of a straight corridor, in cells.</source>
        <translation>笔直走廊的宽度，以格为单位。</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>修剪</translation>
    </message>
    <message>
        <source>How many cells to fill in from the tip of every dead end.</source>
        <translation>从每个死胡同的尽头起填平的格数。</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>Where the start and the goal go.</source>
        <translation>起点和终点的位置。</translation>
    </message>
    <message>
        <source>Furthest apart</source>
        <translation>相距最远</translation>
    </message>
    <message>
        <source>%1 lays out rectangles, so it needs a square grid.</source>
        <translation>“%1”要排布矩形，因此需要方形网格。</translation>
    </message>
    <message>
        <source>A dungeon is dug out of one full floor, with no stairs, tunnels or mask.</source>
        <translation>地牢须在完整的单层上挖掘，不能有楼梯、隧道或蒙版。</translation>
    </message>
    <message>
        <source>Each side of a dungeon must be from %1 to %2 cells.</source>
        <translation>地牢的边长必须在 %1 到 %2 格之间。</translation>
    </message>
    <message>
        <source>%1 works on whole rows of squares, so it needs a square grid without a mask.</source>
        <translation>“%1”按整行方格处理，因此需要不带蒙版的方形网格。</translation>
    </message>
    <message>
        <source>Only a square maze can have tiles for walls.</source>
        <translation>只有方形迷宫才能用图块作墙。</translation>
    </message>
    <message>
        <source>Each side of a tile maze must be from 3 to %1 cells.</source>
        <translation>图块迷宫的边长必须在 3 到 %1 格之间。</translation>
    </message>
    <message>
        <source>Rework this maze</source>
        <translation>加工当前迷宫</translation>
    </message>
    <message>
        <source>Keeps the walls as they are, and adds only the finishing touches.</source>
        <translation>保留现有的墙，只做后期处理。</translation>
    </message>
    <message>
        <source>Latest change</source>
        <translation>最新改动</translation>
    </message>
    <message>
        <source>The finishing touches move thin walls, and this maze is made of tiles.</source>
        <translation>后期处理针对的是薄墙，而此迷宫由图块构成。</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Aldous-Broder 算法</translation>
    </message>
    <message>
        <source>One long random walk. Every maze is equally likely, but it is slow.</source>
        <translation>一次漫长的随机游走。每种迷宫出现的概率相同，但速度慢。</translation>
    </message>
    <message>
        <source>Stand on a random cell</source>
        <translation>站到一个随机的格子上</translation>
    </message>
    <message>
        <source>Started at %1.</source>
        <translation>从 %1 开始。</translation>
    </message>
    <message>
        <source>Until every cell is reached:</source>
        <translation>重复，直到走遍所有格子：</translation>
    </message>
    <message>
        <source>Step to a random neighbour</source>
        <translation>随机走到一个邻格</translation>
    </message>
    <message>
        <source>Stepped to %1, which is in the maze already.</source>
        <translation>走到了 %1，它已在迷宫中。</translation>
    </message>
    <message>
        <source>If it is new, carve the way in</source>
        <translation>若是新格子，则打通来路</translation>
    </message>
    <message>
        <source>Stepped to %1 for the first time, and carved the way in.</source>
        <translation>首次走到 %1，打通了来路。</translation>
    </message>
    <message>
        <source>The walker</source>
        <translation>行走者</translation>
    </message>
    <message>
        <source>Recursive backtracker</source>
        <translation>递归回溯</translation>
    </message>
    <message>
        <source>Wanders until it is stuck, then backs up. Long, winding corridors.</source>
        <translation>一直走到无路可走再回溯。走廊长而曲折。</translation>
    </message>
    <message>
        <source>Push a random cell</source>
        <translation>随机选一格入栈</translation>
    </message>
    <message>
        <source>While the stack is not empty:</source>
        <translation>当栈不为空时：</translation>
    </message>
    <message>
        <source>If the top has a new neighbour:</source>
        <translation>若栈顶有新邻格：</translation>
    </message>
    <message>
        <source>Carve to one, and push it</source>
        <translation>打通其中一个，将其入栈</translation>
    </message>
    <message>
        <source>Carved to %1, a new neighbour, and pushed it.</source>
        <translation>打通到新邻格 %1，并将其入栈。</translation>
    </message>
    <message>
        <source>Otherwise pop the top</source>
        <translation>否则弹出栈顶</translation>
    </message>
    <message>
        <source>Popped %1, which has no new neighbour.</source>
        <translation>%1 没有新邻格，已出栈。</translation>
    </message>
    <message>
        <source>Top of the stack</source>
        <translation>栈顶</translation>
    </message>
    <message>
        <source>On the stack</source>
        <translation>在栈中</translation>
    </message>
    <message>
        <source>Straightness</source>
        <translation>直行倾向</translation>
    </message>
    <message>
        <source>The chance of going straight on without a look at the other ways.</source>
        <translation>不考虑其他方向而继续直行的概率。</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>二叉树</translation>
    </message>
    <message>
        <source>The simplest of all. Every passage drains towards the first cell.</source>
        <translation>最简单的算法。所有通道都汇向第一格。</translation>
    </message>
    <message>
        <source>For each cell but the first:</source>
        <translation>对第一格以外的每一格：</translation>
    </message>
    <message>
        <source>Left %1 alone, as the root.</source>
        <translation>%1 是根，保持不动。</translation>
    </message>
    <message>
        <source>Carve one way that leads nearer to the first: up or left, on squares</source>
        <translation>朝靠近第一格的方向打通一面：在方格中即向上或向左</translation>
    </message>
    <message>
        <source>Tossed a coin, and carved from %1 towards the root.</source>
        <translation>抛硬币后，从 %1 朝根的方向打通。</translation>
    </message>
    <message>
        <source>Current cell</source>
        <translation>当前格</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏向</translation>
    </message>
    <message>
        <source>The chance of carving up instead of left.</source>
        <translation>向上而非向左打通的概率。</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Builds walls instead of carving. Long straight lines, and boxes in boxes.</source>
        <translation>不拆墙而是砌墙。直线很长，方框层层嵌套。</translation>
    </message>
    <message>
        <source>Push the whole grid as a chamber</source>
        <translation>将整个网格作为隔间入栈</translation>
    </message>
    <message>
        <source>While chambers are stacked:</source>
        <translation>当栈中还有隔间时：</translation>
    </message>
    <message>
        <source>Cut the top one with a wall that has one gap</source>
        <translation>用留有一个缺口的墙分割栈顶隔间</translation>
    </message>
    <message>
        <source>Cut a chamber in two, and left a gap at %1.</source>
        <translation>将隔间一分为二，在 %1 处留下缺口。</translation>
    </message>
    <message>
        <source>Push the parts that are large</source>
        <translation>将较大的部分入栈</translation>
    </message>
    <message>
        <source>Join any floors by stairs</source>
        <translation>若有多层，用楼梯相连</translation>
    </message>
    <message>
        <source>Built stairs up from %1.</source>
        <translation>在 %1 处建了向上的楼梯。</translation>
    </message>
    <message>
        <source>Newest gap</source>
        <translation>最新缺口</translation>
    </message>
    <message>
        <source>Chamber size</source>
        <translation>隔间大小</translation>
    </message>
    <message>
        <source>Chambers no longer than this are left open.</source>
        <translation>边长不超过此值的隔间不再分割。</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller 算法</translation>
    </message>
    <message>
        <source>For each row but the last:</source>
        <translation>对最后一行以外的每一行：</translation>
    </message>
    <message>
        <source>Join some neighbouring sets</source>
        <translation>合并一些相邻的集合</translation>
    </message>
    <message>
        <source>Joined %1 to the set on its left.</source>
        <translation>将 %1 并入了左侧的集合。</translation>
    </message>
    <message>
        <source>Carve down from every set</source>
        <translation>每个集合都向下打通</translation>
    </message>
    <message>
        <source>Carved down from %1, to carry its set on.</source>
        <translation>从 %1 向下打通，以延续其集合。</translation>
    </message>
    <message>
        <source>Join all sets in the last row</source>
        <translation>合并最后一行的所有集合</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>The chance of joining two sets that meet in a row.</source>
        <translation>同一行中两个相邻集合合并的概率。</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>The chance of carving down from a cell that need not.</source>
        <translation>在非必需的格子处向下打通的概率。</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>生长树</translation>
    </message>
    <message>
        <source>Anything from Prim to the backtracker, by which cell it picks.</source>
        <translation>随选格方式不同，效果可在 Prim 算法与递归回溯之间变化。</translation>
    </message>
    <message>
        <source>Make a random cell active</source>
        <translation>随机选一格设为活动格</translation>
    </message>
    <message>
        <source>While cells are active:</source>
        <translation>当还有活动格时：</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>选取一个</translation>
    </message>
    <message>
        <source>Carve to a new neighbour</source>
        <translation>打通到一个新邻格</translation>
    </message>
    <message>
        <source>Carved to %1, and made it active.</source>
        <translation>打通到 %1，并将其设为活动格。</translation>
    </message>
    <message>
        <source>If there is none, retire it</source>
        <translation>若没有，则将其移出活动格</translation>
    </message>
    <message>
        <source>Retired %1, which has no new neighbour.</source>
        <translation>%1 没有新邻格，不再是活动格。</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>活动格</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选取</translation>
    </message>
    <message>
        <source>Which active cell to grow from.</source>
        <translation>从哪个活动格继续生长。</translation>
    </message>
    <message>
        <source>A random cell</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>The newest</source>
        <translation>最新的</translation>
    </message>
    <message>
        <source>The oldest</source>
        <translation>最早的</translation>
    </message>
    <message>
        <source>Newest or random</source>
        <translation>最新或随机</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>猎杀算法</translation>
    </message>
    <message>
        <source>Wanders until it is stuck, then scans for a new start. Few dead ends.</source>
        <translation>一直走到无路可走，再扫描寻找新的出发点。死胡同少。</translation>
    </message>
    <message>
        <source>Carve on to new neighbours</source>
        <translation>不断打通到新邻格</translation>
    </message>
    <message>
        <source>Carved to %1, a new neighbour.</source>
        <translation>打通到新邻格 %1。</translation>
    </message>
    <message>
        <source>When stuck, attach the first cell that borders on the maze</source>
        <translation>无路可走时，接入第一个与迷宫相邻的格子</translation>
    </message>
    <message>
        <source>Was stuck, so scanned from the top and attached %1.</source>
        <translation>无路可走，于是从顶部扫描并接入了 %1。</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal 算法</translation>
    </message>
    <message>
        <source>Put each cell in a set of its own</source>
        <translation>让每一格自成一个集合</translation>
    </message>
    <message>
        <source>If it parts two sets:</source>
        <translation>若它隔开两个集合：</translation>
    </message>
    <message>
        <source>Carve it, and merge them</source>
        <translation>打通它，合并两个集合</translation>
    </message>
    <message>
        <source>Beside the wall</source>
        <translation>墙的两侧</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim 算法</translation>
    </message>
    <message>
        <source>Grows outwards through random walls. Many short dead ends.</source>
        <translation>随机穿墙向外生长。有许多短的死胡同。</translation>
    </message>
    <message>
        <source>List the walls of a random cell</source>
        <translation>随机选一格，将其墙加入列表</translation>
    </message>
    <message>
        <source>While walls are listed:</source>
        <translation>当列表中还有墙时：</translation>
    </message>
    <message>
        <source>Take one at random</source>
        <translation>随机取出一面</translation>
    </message>
    <message>
        <source>Carve it if the cell beyond is new</source>
        <translation>若墙后是新格子，则打通</translation>
    </message>
    <message>
        <source>Carved a random wall into %1, and listed that cell&apos;s walls.</source>
        <translation>随机打通一面墙到 %1，并将该格的墙加入列表。</translation>
    </message>
    <message>
        <source>Otherwise drop it</source>
        <translation>否则丢弃</translation>
    </message>
    <message>
        <source>Dropped a wall, since %1 is in the maze already.</source>
        <translation>%1 已在迷宫中，因此丢弃了一面墙。</translation>
    </message>
    <message>
        <source>Newest cell</source>
        <translation>最新的格子</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>前沿</translation>
    </message>
    <message>
        <source>Prim, by cells</source>
        <translation>Prim 算法（按格）</translation>
    </message>
    <message>
        <source>Attaches random frontier cells. The most dead ends of all.</source>
        <translation>随机接入前沿的格子。死胡同最多。</translation>
    </message>
    <message>
        <source>Start with a random cell</source>
        <translation>从随机的一格开始</translation>
    </message>
    <message>
        <source>While there is a frontier:</source>
        <translation>当前沿不为空时：</translation>
    </message>
    <message>
        <source>Take one of its cells at random</source>
        <translation>从中随机取出一格</translation>
    </message>
    <message>
        <source>Carve from it into the maze</source>
        <translation>将它与迷宫打通</translation>
    </message>
    <message>
        <source>Attached %1, a random cell of the frontier.</source>
        <translation>接入了从前沿随机选出的 %1。</translation>
    </message>
    <message>
        <source>Add its new neighbours</source>
        <translation>加入它的新邻格</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>响尾蛇算法</translation>
    </message>
    <message>
        <source>Cuts each row into runs, and gives each run one way up.</source>
        <translation>将每行分成若干段，每段留一条向上的通道。</translation>
    </message>
    <message>
        <source>For each cell, row by row:</source>
        <translation>逐行处理每一格：</translation>
    </message>
    <message>
        <source>Finished the top row, which is one long run.</source>
        <translation>完成了最上面一行，它是完整的一段。</translation>
    </message>
    <message>
        <source>Either carve right</source>
        <translation>要么向右打通</translation>
    </message>
    <message>
        <source>Carved right from %1, to lengthen the run.</source>
        <translation>从 %1 向右打通，延长了当前段。</translation>
    </message>
    <message>
        <source>Or end the run, and carve up from one of its cells</source>
        <translation>要么结束当前段，从其中一格向上打通</translation>
    </message>
    <message>
        <source>Ended the run, and carved up from %1.</source>
        <translation>结束了当前段，并从 %1 向上打通。</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>当前段</translation>
    </message>
    <message>
        <source>End runs</source>
        <translation>分段概率</translation>
    </message>
    <message>
        <source>The chance of ending a run at each cell.</source>
        <translation>在每一格结束当前段的概率。</translation>
    </message>
    <message>
        <source>Prim, with weights</source>
        <translation>Prim 算法（带权）</translation>
    </message>
    <message>
        <source>Always carves the lightest wall. The same seed gives Kruskal&apos;s maze.</source>
        <translation>总是打通权重最小的墙。种子相同时，结果与 Kruskal 算法一致。</translation>
    </message>
    <message>
        <source>Give every wall a random weight</source>
        <translation>给每面墙赋随机权重</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson 算法</translation>
    </message>
    <message>
        <source>Adds random walks without their loops. Every maze is equally likely.</source>
        <translation>不断加入擦除了环路的随机游走。每种迷宫出现的概率相同。</translation>
    </message>
    <message>
        <source>From each cell still outside:</source>
        <translation>从每个尚未加入的格子出发：</translation>
    </message>
    <message>
        <source>Began a walk at %1.</source>
        <translation>从 %1 开始游走。</translation>
    </message>
    <message>
        <source>Walk at random into the maze</source>
        <translation>随机游走，直到进入迷宫</translation>
    </message>
    <message>
        <source>Walked on to %1.</source>
        <translation>走到了 %1。</translation>
    </message>
    <message>
        <source>Erase each loop as it closes</source>
        <translation>一旦形成环路就擦除</translation>
    </message>
    <message>
        <source>Came back to %1, and erased the loop.</source>
        <translation>回到了 %1，擦除了环路。</translation>
    </message>
    <message>
        <source>Carve along the walk</source>
        <translation>沿游走轨迹打通</translation>
    </message>
    <message>
        <source>Carved %1 into the maze.</source>
        <translation>打通 %1，将其并入迷宫。</translation>
    </message>
    <message>
        <source>The walk</source>
        <translation>游走轨迹</translation>
    </message>
    <message>
        <source>The mask leaves no cell to carve.</source>
        <translation>蒙版没有留下可打通的格子。</translation>
    </message>
    <message>
        <source>The places between two floors where stairs may be built.</source>
        <translation>两层之间可建楼梯的位置数。</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>On a weave grid, how densely tunnels may pass under cells.</source>
        <translation>在编织网格中，隧道从格子下方穿过的密度。</translation>
    </message>
    <message>
        <source>The share of the dead ends that are opened into loops.</source>
        <translation>打通成环路的死胡同比例。</translation>
    </message>
    <message>
        <source>First and last cell</source>
        <translation>首格和末格</translation>
    </message>
    <message>
        <source>Most stairs</source>
        <translation>楼梯上限</translation>
    </message>
    <message>
        <source>Needs only one row at a time. Neighbouring sets differ in colour.</source>
        <translation>每次只需处理一行。相邻的集合颜色不同。</translation>
    </message>
    <message>
        <source>Merges small mazes all over the grid. Neighbours differ in colour.</source>
        <translation>合并遍布网格的小迷宫，相邻的颜色不同。</translation>
    </message>
    <message>
        <source>Sort the walls by weight</source>
        <translation>按权重给墙排序</translation>
    </message>
    <message>
        <source>Gave every wall a random weight, and sorted them.</source>
        <translation>给每面墙赋予了随机权重，并排好了序。</translation>
    </message>
    <message>
        <source>Take each, until one set is left:</source>
        <translation>逐个取出，直到只剩一个集合：</translation>
    </message>
    <message>
        <source>Carved the wall %1, which merged two sets.</source>
        <translation>打通了墙 %1，合并了两个集合。</translation>
    </message>
    <message>
        <source>Otherwise reject it</source>
        <translation>否则舍弃它</translation>
    </message>
    <message>
        <source>Rejected the wall %1: both its sides are in one set.</source>
        <translation>舍弃了墙 %1：它的两侧在同一个集合中。</translation>
    </message>
    <message>
        <source>Gave every wall a random weight.</source>
        <translation>给每面墙赋予了随机权重。</translation>
    </message>
    <message>
        <source>Heap the walls of a random cell</source>
        <translation>把一个随机格子的墙放入堆</translation>
    </message>
    <message>
        <source>Until every cell is in the maze:</source>
        <translation>直到每个格子都在迷宫中：</translation>
    </message>
    <message>
        <source>Take the lightest wall</source>
        <translation>取出最轻的墙</translation>
    </message>
    <message>
        <source>If a new cell is beyond, carve, and heap its walls</source>
        <translation>若墙后是新格子，就打通，并把它的墙放入堆</translation>
    </message>
    <message>
        <source>Carved the wall %1, the lightest in the heap.</source>
        <translation>打通了墙 %1，它是堆中最轻的。</translation>
    </message>
    <message>
        <source>Rejected the wall %1: both its sides are in the maze.</source>
        <translation>舍弃了墙 %1：它的两侧都在迷宫中。</translation>
    </message>
    <message>
        <source>A maze&apos;s difficulty must be from %1 to %2.</source>
        <translation>迷宫的难度必须在 %1 到 %2 之间。</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>About Gridwright</source>
        <translation>关于 Gridwright</translation>
    </message>
    <message>
        <source>Gridwright %1

An editor and algorithm studio for mazes and Sokoban levels.
Free software under the MIT licence.</source>
        <translation>Gridwright %1

迷宫与推箱子关卡的编辑器和算法工作室。
基于 MIT 许可证发布的自由软件。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>按键与鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>List every shortcut</source>
        <translation>列出所有快捷键</translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation>关于 Gridwright(&amp;A)</translation>
    </message>
    <message>
        <source>Show the version and the licence</source>
        <translation>显示版本和许可证</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Show the version and the licence of Qt</source>
        <translation>显示 Qt 的版本和许可证</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>No start or goal is marked, so %1 was taken for the start and %2 for the goal.</source>
        <translation>未标出起点和终点，因此取 %1 为起点，%2 为终点。</translation>
    </message>
    <message>
        <source>No start is marked, so %1 was taken.</source>
        <translation>未标出起点，因此取 %1。</translation>
    </message>
    <message>
        <source>No goal is marked, so %1 was taken.</source>
        <translation>未标出终点，因此取 %1。</translation>
    </message>
    <message>
        <source>The marks do not say which is the start, so %1 was taken.</source>
        <translation>标记未说明哪个是起点，因此取 %1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>It was read as a maze of %1, from %2.</source>
        <translation>已读作 %1 的迷宫，来源是%2。</translation>
    </message>
    <message>
        <source>It was read as a Sokoban level of %1, from %2.</source>
        <translation>已读作 %1 的推箱子关卡，来源是%2。</translation>
    </message>
    <message>
        <source>It was read as %1, from %2.</source>
        <translation>已读作 %1，来源是%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln Sokoban level(s)</source>
        <translation>
            <numerusform>%Ln 个推箱子关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Legend: %1.</source>
        <translation>图例：%1。</translation>
    </message>
    <message>
        <source>A maze has no boxes, but the legend names one.</source>
        <translation>迷宫中没有箱子，但图例中指定了箱子。</translation>
    </message>
    <message>
        <source>It cannot be a Sokoban level, since it has thin walls or is too large.</source>
        <translation>它有薄墙或过大，不可能是推箱子关卡。</translation>
    </message>
    <message>
        <source>It is not clear what its symbols stand for.</source>
        <translation>不清楚其中的符号代表什么。</translation>
    </message>
    <message>
        <source>Its symbols can be read in more than one way.</source>
        <translation>其中的符号有不止一种读法。</translation>
    </message>
    <message>
        <source>The legend names &quot;%1&quot;, but it needs a cell from 0,0 to %2.</source>
        <translation>图例中写的是“%1”，但需要 0,0 到 %2 之间的格子。</translation>
    </message>
    <message>
        <source>The legend names &quot;%1&quot;, but it needs a cell from 0,0 to %2, or one of these symbols: %3</source>
        <translation>图例中写的是“%1”，但需要 0,0 到 %2 之间的格子，或下列符号之一：%3</translation>
    </message>
    <message>
        <source>Too many single cells are labelled. Open it, and paint the rest.</source>
        <translation>单独标注的格子太多。请先打开，再绘制其余部分。</translation>
    </message>
    <message>
        <source>It does not mark a start and a goal, and no route joins its corners.</source>
        <translation>未标出起点和终点，且两角之间没有路线。</translation>
    </message>
    <message>
        <source>As it was read, no route joins the start and the goal, so it may be misread.</source>
        <translation>按此读法，起点和终点之间没有路线，可能读错了。</translation>
    </message>
    <message>
        <source>The first grid has no wall round it, and may go on in the next.</source>
        <translation>第一个网格没有外墙，可能延续到下一个网格。</translation>
    </message>
    <message>
        <source>It does not show where the start and the goal are.</source>
        <translation>看不出起点和终点在哪里。</translation>
    </message>
    <message>
        <source>It is not clear where the maze ends.</source>
        <translation>看不清迷宫的边界在哪里。</translation>
    </message>
    <message>
        <source>No start or goal is marked, so the bottom left and the middle were taken, as in a micromouse maze.</source>
        <translation>未标出起点和终点，因此按电脑鼠迷宫的惯例取左下角和中心。</translation>
    </message>
    <message>
        <source>No goal is marked, so the middle was taken.</source>
        <translation>未标出终点，因此取中心。</translation>
    </message>
    <message>
        <source>a picture with no square grid, with a tile for each pixel inside its outer wall</source>
        <translation>没有方格的图片，外墙内每个像素为一个图块</translation>
    </message>
    <message>
        <source>No maze or level was found in the picture.</source>
        <translation>图片中未找到迷宫或关卡。</translation>
    </message>
    <message>
        <source>Its walls are at right angles, but no grid was found that they keep to.</source>
        <translation>墙是直角的，但未找到与之吻合的网格。</translation>
    </message>
    <message>
        <source>Some walls are faint, or do not keep to the grid.</source>
        <translation>有些墙很模糊，或与网格不吻合。</translation>
    </message>
    <message>
        <source>It is not clear whether this is a maze or a Sokoban level.</source>
        <translation>不清楚这是迷宫还是推箱子关卡。</translation>
    </message>
    <message>
        <source>a picture with thin walls</source>
        <translation>薄墙图片</translation>
    </message>
    <message>
        <source>a picture of a text</source>
        <translation>文本的图片</translation>
    </message>
    <message>
        <source>a picture of tiles</source>
        <translation>图块图片</translation>
    </message>
    <message>
        <source>It is not clear what is wall and what is floor.</source>
        <translation>不清楚哪些是墙，哪些是地板。</translation>
    </message>
    <message>
        <source>It is not clear which marks are the start and the goal.</source>
        <translation>不清楚哪些标记是起点和终点。</translation>
    </message>
    <message>
        <source>The ends of the drawn route were taken: %1 for the start and %2 for the goal.</source>
        <translation>取所画路线的两端：%1 为起点，%2 为终点。</translation>
    </message>
    <message>
        <source>The picture is damaged: %1.</source>
        <translation>图片已损坏：%1。</translation>
    </message>
    <message>
        <source>The SVG drawing is damaged or empty.</source>
        <translation>SVG 图形已损坏或为空。</translation>
    </message>
    <message>
        <source>The picture has %1 pixels, and may have at most %2 million. Shrink it.</source>
        <translation>图片有 %1 像素，最多只能有 %2 百万像素。请将其缩小。</translation>
    </message>
    <message>
        <source>A picture of %1 pixels cannot have %2 cells.</source>
        <translation>%1 像素的图片不可能有 %2 个格子。</translation>
    </message>
    <message>
        <source>The picture could not be analysed: %1</source>
        <translation>无法分析图片：%1</translation>
    </message>
    <message>
        <source>a picture with one pixel for each tile</source>
        <translation>每个像素为一个图块的图片</translation>
    </message>
    <message numerus="yes">
        <source>The picture has %Ln pixel(s) that are neither dark nor light. Those darker than middle grey became walls.</source>
        <translation>
            <numerusform>图片中有 %Ln 个像素既不深也不浅。比中灰色深的已作为墙。</numerusform>
        </translation>
    </message>
    <message>
        <source>a screenshot</source>
        <translation>屏幕截图</translation>
    </message>
    <message>
        <source>No walls were found that shut in a level.</source>
        <translation>未找到围住关卡的墙。</translation>
    </message>
    <message>
        <source>It is not clear where the squares of the level are.</source>
        <translation>不清楚关卡的方格在哪里。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Box on a goal</source>
        <translation>目标上的箱子</translation>
    </message>
    <message>
        <source>Player on a goal</source>
        <translation>目标上的玩家</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>No wall encloses the level, so one would be added round it.</source>
        <translation>关卡没有围墙，因此会在四周加上一圈。</translation>
    </message>
    <message>
        <source>A wall was added round it.</source>
        <translation>已在四周加上一圈墙。</translation>
    </message>
    <message>
        <source>As it was read, the level cannot be solved, so it may be misread.</source>
        <translation>按此读法，关卡无解，可能读错了。</translation>
    </message>
    <message>
        <source>As it was read, the level is solved already, so it may be misread.</source>
        <translation>按此读法，关卡已经完成，可能读错了。</translation>
    </message>
    <message>
        <source>a drawing in characters</source>
        <translation>字符图</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>a drawing in lines</source>
        <translation>线条图</translation>
    </message>
    <message>
        <source>The mark in cell %1 stands where a wall could be.</source>
        <translation>格子 %1 中的标记所在之处可能有墙。</translation>
    </message>
    <message>
        <source>The drawing is cut off, or some of its lines are out of place.</source>
        <translation>图形不完整，或有些线条错位。</translation>
    </message>
    <message>
        <source>a list of strings</source>
        <translation>字符串列表</translation>
    </message>
    <message>
        <source>Its coordinates were taken as row and column, counted from %1.</source>
        <translation>坐标按先行后列、从 %1 开始计数。</translation>
    </message>
    <message>
        <source>Its coordinates were taken as column and row, counted from %1.</source>
        <translation>坐标按先列后行、从 %1 开始计数。</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>symbols parted by spaces</source>
        <translation>以空格分隔的符号</translation>
    </message>
    <message>
        <source>lists of rows and columns, counted from 1</source>
        <translation>从 1 开始计数的行列坐标表</translation>
    </message>
    <message>
        <source>The text does not hold a grid of %1 cells.</source>
        <translation>文本中没有 %1 个格子的网格。</translation>
    </message>
    <message>
        <source>a list of symbols</source>
        <translation>符号列表</translation>
    </message>
    <message>
        <source>It has too many different symbols to be a maze or a level.</source>
        <translation>不同的符号太多，不像迷宫或关卡。</translation>
    </message>
    <message>
        <source>A row is drawn with a tab, which could be of any width. Use spaces.</source>
        <translation>有一行使用了制表符，其宽度无法确定。请改用空格。</translation>
    </message>
    <message>
        <source>It looks like the adjacency matrix of a graph, and not like a maze.</source>
        <translation>这看起来像图的邻接矩阵，而不像迷宫。</translation>
    </message>
    <message>
        <source>This row does not have as many cells as the others.</source>
        <translation>这一行的格子数与其他行不同。</translation>
    </message>
    <message>
        <source>Its coordinates could have the row or the column first.</source>
        <translation>坐标可能是先行后列，也可能是先列后行。</translation>
    </message>
    <message>
        <source>Pieces were placed by the coordinates beside the grid, counted from %1.</source>
        <translation>已按网格旁的坐标放置各物件，从 %1 开始计数。</translation>
    </message>
    <message>
        <source>The numbers beside the grid are not its size, nor a start and a goal in it.</source>
        <translation>网格旁的数字既不是它的大小，也不是其中的起点和终点。</translation>
    </message>
    <message>
        <source>Only a Tiled map of square tiles and of a fixed size can be read.</source>
        <translation>只能读取方形图块且大小固定的 Tiled 地图。</translation>
    </message>
    <message>
        <source>Its layers are compressed with %1. In Tiled&apos;s Map Properties, set the Tile Layer Format to CSV.</source>
        <translation>其图层用 %1 压缩。请在 Tiled 的地图属性中将图块层格式设为 CSV。</translation>
    </message>
    <message>
        <source>A layer does not fill the map of %1 tiles.</source>
        <translation>有一个图层未填满 %1 个图块的地图。</translation>
    </message>
    <message>
        <source>A Tiled map may have at most %1 layers of tiles.</source>
        <translation>Tiled 地图最多只能有 %1 个图块层。</translation>
    </message>
    <message>
        <source>This Tiled map is blank, or has too many different tiles to tell walls from floor.</source>
        <translation>此 Tiled 地图是空的，或图块种类太多，无法区分墙和地板。</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
    <message>
        <source>a number for the walls of each cell</source>
        <translation>表示每个格子墙壁的数字</translation>
    </message>
    <message>
        <source>a table of cells and their sides</source>
        <translation>格子及其各边的表格</translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln more grid(s) after this one, which were left out.</source>
        <translation>
            <numerusform>其后还有 %Ln 个网格，已略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture plainly has %1 cells, and not %2.</source>
        <translation>图片显然有 %1 个格子，而不是 %2。</translation>
    </message>
    <message>
        <source>Some of its rows are not written out.</source>
        <translation>有些行没有完整写出。</translation>
    </message>
    <message>
        <source>An empty line parts this row from the others.</source>
        <translation>这一行与其他行之间隔着空行。</translation>
    </message>
    <message>
        <source>A cell of this row is unlike all the others.</source>
        <translation>这一行有一个单元格与其他所有单元格都不同。</translation>
    </message>
    <message>
        <source>Every second row is set in, so its cells may be hexagons.</source>
        <translation>每隔一行都有缩进，因此其单元格可能是六边形。</translation>
    </message>
    <message>
        <source>One of its rows is empty.</source>
        <translation>其中有一行是空的。</translation>
    </message>
    <message>
        <source>One of its columns is empty.</source>
        <translation>其中有一列是空的。</translation>
    </message>
    <message>
        <source>Cell %1 has no value, and could be a wall or floor.</source>
        <translation>单元格 %1 没有值，可能是墙，也可能是地面。</translation>
    </message>
    <message>
        <source>Its other marks were taken for floor. The shortest route needs none of them.</source>
        <translation>其余标记被当作地面。最短路径不经过它们。</translation>
    </message>
    <message>
        <source>Expected a row and a column, and then 0 or 1 for each of the four sides.</source>
        <translation>应为行号和列号，然后四条边各一个 0 或 1。</translation>
    </message>
    <message>
        <source>The maze runs over the edge of the picture.</source>
        <translation>迷宫超出了图片的边缘。</translation>
    </message>
    <message>
        <source>Its only gaps are where two rows end early, which may be slips.</source>
        <translation>仅有的缺口位于两行提前结束之处，这可能是笔误。</translation>
    </message>
    <message>
        <source>It has several dots, and does not say which is the goal.</source>
        <translation>其中有多个点，但没有说明哪一个是终点。</translation>
    </message>
    <message>
        <source>Its grid reads as a maze, but its text speaks of Sokoban.</source>
        <translation>其网格读起来像迷宫，但文字提到的是推箱子。</translation>
    </message>
    <message>
        <source>a table of right walls and one of bottom walls</source>
        <translation>一张右侧墙壁表和一张下方墙壁表</translation>
    </message>
    <message>
        <source>Its start and goal are side by side, so they may stand for something else.</source>
        <translation>起点和终点紧挨着，它们可能代表别的东西。</translation>
    </message>
    <message>
        <source>The symbol near cell %1 stands between two columns.</source>
        <translation>单元格 %1 附近的符号位于两列之间。</translation>
    </message>
    <message>
        <source>Either of its two marks could be the start.</source>
        <translation>两个标记都可能是起点。</translation>
    </message>
    <message>
        <source>More than one of its symbols could be the goal.</source>
        <translation>不止一个符号可能是终点。</translation>
    </message>
    <message>
        <source>Its only mark could be the entrance or the exit.</source>
        <translation>唯一的标记可能是入口，也可能是出口。</translation>
    </message>
    <message>
        <source>Its goal could be a mark, or a gap in its outer wall.</source>
        <translation>终点可能是某个标记，也可能是外墙上的缺口。</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>The maze has no start. Place one.</source>
        <translation>迷宫没有起点。请放置一个。</translation>
    </message>
    <message>
        <source>The start is inside a wall.</source>
        <translation>起点在墙里。</translation>
    </message>
    <message>
        <source>The maze has no goal. Place one.</source>
        <translation>迷宫没有终点。请放置一个。</translation>
    </message>
    <message>
        <source>A goal is inside a wall.</source>
        <translation>有终点在墙里。</translation>
    </message>
    <message>
        <source>Only a square maze can be turned into tiles.</source>
        <translation>只有方形迷宫才能转换为图块。</translation>
    </message>
    <message>
        <source>The shape covers no cell. Use a bolder shape or a larger maze.</source>
        <translation>此形状未覆盖任何格子。请使用更粗的形状或更大的迷宫。</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 floors, not %2.</source>
        <translation>迷宫的层数须在 1 到 %1 之间，不能是 %2。</translation>
    </message>
    <message>
        <source>A maze cannot be %1. Each side must be from 1 to %2 cells, and the whole at most %3 million.</source>
        <translation>迷宫的大小不能是 %1。边长必须在 1 到 %2 格之间，总数最多为 %3 百万格。</translation>
    </message>
    <message>
        <source>A single column of triangles falls apart. Make it at least 2 wide.</source>
        <translation>单列三角形无法连通。宽度至少应为 2。</translation>
    </message>
    <message>
        <source>A weave maze has one floor, with tunnels in place of stairs.</source>
        <translation>编织迷宫只有一层，以隧道代替楼梯。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>编织</translation>
    </message>
    <message>
        <source>The start or a goal is on water, and no route crosses between water and land.</source>
        <translation>起点或终点在水上，而路线不能往来于水陆之间。</translation>
    </message>
</context>
<context>
    <name>MazeArtist</name>
    <message>
        <source>Floor %1</source>
        <translation>第 %1 层</translation>
    </message>
</context>
<context>
    <name>MazePainter</name>
    <message>
        <source>Floor %1</source>
        <translation>第 %1 层</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>It is damaged: it refers to data that it does not hold.</source>
        <translation>文件已损坏：它引用了不存在的数据。</translation>
    </message>
    <message>
        <source>A tile can be at most 64 MB.</source>
        <translation>一个图块最大为 64 MB。</translation>
    </message>
    <message>
        <source>It is not a glTF model in a .glb file (%1).</source>
        <translation>这不是 .glb 格式的 glTF 模型（%1）。</translation>
    </message>
    <message>
        <source>It needs the extension %1. Export it again without compression.</source>
        <translation>它需要扩展 %1。请不加压缩重新导出。</translation>
    </message>
    <message>
        <source>It has no triangles.</source>
        <translation>它没有三角形。</translation>
    </message>
    <message>
        <source>Its texture &quot;%1&quot; must be a PNG or JPEG, in the file or in its folder.</source>
        <translation>纹理“%1”必须是 PNG 或 JPEG，且位于文件内或其文件夹中。</translation>
    </message>
    <message>
        <source>It has strips or fans of triangles. Export it with plain triangles.</source>
        <translation>它含有三角形带或三角形扇。请用普通三角形导出。</translation>
    </message>
    <message>
        <source>A tile can have at most 1 million vertices or triangles.</source>
        <translation>一个图块最多可有 100 万个顶点或三角形。</translation>
    </message>
    <message>
        <source>A 3D model takes a maze of at most 1 million cells.</source>
        <translation>3D 模型最多支持 100 万个格子的迷宫。</translation>
    </message>
    <message>
        <source>The maze has no floor, so there is nothing to build.</source>
        <translation>迷宫没有地面，因此无可构建。</translation>
    </message>
    <message>
        <source>The folder %1 has no tiles. Name them end.glb, straight.glb, bend.glb, tee.glb, cross.glb, closed.glb and stairs.glb.</source>
        <translation>文件夹 %1 中没有图块。请将它们命名为 end.glb、straight.glb、bend.glb、tee.glb、cross.glb、closed.glb 和 stairs.glb。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Built-in pieces stand in for these missing tiles: %1.</source>
        <translation>以下缺少的图块由内置部件代替：%1。</translation>
    </message>
    <message>
        <source>Your own tiles fit only a square grid, so these are built in.</source>
        <translation>你自己的图块只适用于方形网格，因此这里使用内置部件。</translation>
    </message>
</context>
<context>
    <name>ModelView</name>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this computer does not offer. Everything else works, and you can still export the model.</source>
        <translation>3D 视图需要 OpenGL 3.3，但这台电脑不支持。其他功能均可使用，你仍可导出模型。</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw the 3D view: %1</source>
        <translation>显卡驱动无法绘制 3D 视图：%1</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>It weighs %L1.</source>
        <translation>它的权重是 %L1。</translation>
    </message>
    <message>
        <source>Expanded %1.</source>
        <translation>扩展了 %1。</translation>
    </message>
    <message>
        <source>Found nothing new.</source>
        <translation>没有新发现。</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>发现了 %1。</translation>
    </message>
    <message>
        <source>Improved %1.</source>
        <translation>改进了 %1。</translation>
    </message>
    <message>
        <source>At (%1, %2) by its own count. Distance %3, turns %4, score %5.</source>
        <translation>按它自己的计数位于 (%1, %2)。距离 %3，转向 %4，得分 %5。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) of joined cells</source>
        <translation>
            <numerusform>%Ln 个连通格子的集合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>扩展了 %Ln 个格子</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>第 %1 行。%2</translation>
    </message>
    <message>
        <source>. Of equals, the least h goes first.</source>
        <translation>。相等时，h 最小的优先。</translation>
    </message>
    <message>
        <source>. Of equals, the first in reading order goes first.</source>
        <translation>。相等时，按阅读顺序靠前的优先。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>%1, down from %2</source>
        <translation>%1，原为 %2</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1，所以 %2</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source> %</source>
        <translation>%</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 必须在 %2 到 %3 之间，不能是 %4。</translation>
    </message>
</context>
<context>
    <name>PathField</name>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Choose Your Own…</source>
        <translation>选择自己的…</translation>
    </message>
</context>
<context>
    <name>Pathfinder</name>
    <message>
        <source>Put the start in the heap</source>
        <translation>将起点放入堆</translation>
    </message>
    <message>
        <source>Put the start, %1, in the heap.</source>
        <translation>将起点 %1 放入了堆。</translation>
    </message>
    <message>
        <source>While the heap is not empty:</source>
        <translation>当堆不为空时：</translation>
    </message>
    <message>
        <source>If that is the goal, stop</source>
        <translation>若是终点，则停止</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra 算法</translation>
    </message>
    <message>
        <source>Spreads evenly by cost, so it slows in swamps. Finds a cheapest route.</source>
        <translation>按代价均匀扩散，遇到沼泽会变慢。能找到代价最低的路径。</translation>
    </message>
    <message>
        <source>Take the cell of least cost</source>
        <translation>取出代价最低的格子</translation>
    </message>
    <message>
        <source>Took %1, the cheapest cell in the heap.</source>
        <translation>取出了堆中代价最低的格子 %1。</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Leans towards the goal. Finds a cheapest route, often with less work.</source>
        <translation>偏向终点搜索。能找到代价最低的路径，而且往往更省力。</translation>
    </message>
    <message>
        <source>Take the least cost + estimate</source>
        <translation>取出代价 + 估值最小的格子</translation>
    </message>
    <message>
        <source>Took %1, whose f = g + h is the least in the heap.</source>
        <translation>取出了 %1，它的 f = g + h 在堆中最小。</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>贪心最佳优先搜索</translation>
    </message>
    <message>
        <source>Heads straight for the goal, whatever it costs. The route may be long.</source>
        <translation>不计代价，直奔终点。路径可能较长。</translation>
    </message>
    <message>
        <source>Take the least estimate</source>
        <translation>取出估值最小的格子</translation>
    </message>
    <message>
        <source>Took %1, which seems nearest to the goal.</source>
        <translation>取出了看起来离终点最近的 %1。</translation>
    </message>
    <message>
        <source>Add each new neighbour</source>
        <translation>加入每个新邻格</translation>
    </message>
    <message>
        <source>The goal&apos;s frontier</source>
        <translation>终点一侧的前沿</translation>
    </message>
    <message>
        <source>Visited from the goal</source>
        <translation>已从终点一侧访问</translation>
    </message>
    <message>
        <source>Bidirectional search</source>
        <translation>双向搜索</translation>
    </message>
    <message>
        <source>Dijkstra from both ends at once. Finds a cheapest route.</source>
        <translation>从两端同时运行 Dijkstra 算法。能找到代价最低的路径。</translation>
    </message>
    <message>
        <source>Start a heap at each end</source>
        <translation>在两端各建一个堆</translation>
    </message>
    <message>
        <source>Put the start in one heap, and the goal in the other.</source>
        <translation>将起点放入一个堆，终点放入另一个堆。</translation>
    </message>
    <message>
        <source>While a better meeting is possible:</source>
        <translation>当还可能有更优的相遇点时：</translation>
    </message>
    <message>
        <source>Take the cheapest of either</source>
        <translation>取出两堆中代价最低的格子</translation>
    </message>
    <message>
        <source>Took %1, the cheapest cell in either heap.</source>
        <translation>取出了两个堆中代价最低的格子 %1。</translation>
    </message>
    <message>
        <source>Note where the two meet</source>
        <translation>记下两侧的相遇点</translation>
    </message>
    <message>
        <source>The searches met at %1, on the best route so far.</source>
        <translation>两侧的搜索在 %1 相遇，这是目前最优的路径。</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>Spreads evenly, blind to terrain. Finds the fewest moves.</source>
        <translation>均匀扩散，不考虑地形。能找到步数最少的路径。</translation>
    </message>
    <message>
        <source>Put the start in the queue</source>
        <translation>将起点入队</translation>
    </message>
    <message>
        <source>Put the start, %1, in the queue.</source>
        <translation>起点 %1 已入队。</translation>
    </message>
    <message>
        <source>While the queue is not empty:</source>
        <translation>当队列不为空时：</translation>
    </message>
    <message>
        <source>Take its oldest cell</source>
        <translation>取出队首的格子</translation>
    </message>
    <message>
        <source>Took %1, the oldest cell in the queue.</source>
        <translation>取出了队首的格子 %1。</translation>
    </message>
    <message>
        <source>Queue each new neighbour</source>
        <translation>将每个新邻格入队</translation>
    </message>
    <message>
        <source>Queued %1, a new neighbour.</source>
        <translation>新邻格 %1 已入队。</translation>
    </message>
    <message>
        <source>Follow the way back from the goal</source>
        <translation>从终点回溯路径</translation>
    </message>
    <message>
        <source>Traced the route back to %1.</source>
        <translation>沿路径回溯到了 %1。</translation>
    </message>
    <message>
        <source>Or report that none was found</source>
        <translation>或报告未找到路径</translation>
    </message>
    <message>
        <source>Found no route. The marked cells are all that the start can reach.</source>
        <translation>未找到路径。标出的格子就是从起点能到达的全部范围。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Current cell</source>
        <translation>当前格</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>前沿</translation>
    </message>
    <message>
        <source>Visited; points back</source>
        <translation>已访问，指向来处</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>死胡同填充</translation>
    </message>
    <message>
        <source>Sees the whole maze from above, and fills in all that leads nowhere.</source>
        <translation>俯瞰整个迷宫，填平所有走不通的路。</translation>
    </message>
    <message>
        <source>Queue every dead end</source>
        <translation>将所有死胡同入队</translation>
    </message>
    <message>
        <source>Found a dead end at %1.</source>
        <translation>在 %1 处发现死胡同。</translation>
    </message>
    <message>
        <source>Fill each, and queue any new one</source>
        <translation>逐个填平，新出现的也入队</translation>
    </message>
    <message>
        <source>Filled in %1.</source>
        <translation>填平了 %1。</translation>
    </message>
    <message>
        <source>Flood what is left from the start</source>
        <translation>从起点泛洪剩余部分</translation>
    </message>
    <message>
        <source>Reached %1, which was not filled.</source>
        <translation>到达了未被填平的 %1。</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>已填平</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>已泛洪</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>深度优先搜索</translation>
    </message>
    <message>
        <source>Follows one way to its end before trying another. The route may be long.</source>
        <translation>一条路走到底，再试另一条。路径可能较长。</translation>
    </message>
    <message>
        <source>Stand on the start</source>
        <translation>站到起点上</translation>
    </message>
    <message>
        <source>Stood on the start, %1.</source>
        <translation>站到了起点 %1。</translation>
    </message>
    <message>
        <source>Until this is the goal:</source>
        <translation>重复，直到抵达终点：</translation>
    </message>
    <message>
        <source>If a neighbour is new:</source>
        <translation>若有新邻格：</translation>
    </message>
    <message>
        <source>Step onto it</source>
        <translation>走到该格</translation>
    </message>
    <message>
        <source>Stepped onto %1, a new cell.</source>
        <translation>走到了新格子 %1。</translation>
    </message>
    <message>
        <source>Otherwise step back</source>
        <translation>否则后退一步</translation>
    </message>
    <message>
        <source>Backed out of %1, which has no new neighbour.</source>
        <translation>%1 没有新邻格，已退出。</translation>
    </message>
    <message>
        <source>Live path</source>
        <translation>当前路径</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发函数</translation>
    </message>
    <message>
        <source>How the cost to the goal is guessed. The first never guesses too high on any grid.</source>
        <translation>如何估计到终点的代价。第一项在任何网格上都不会高估。</translation>
    </message>
    <message>
        <source>Best for the grid</source>
        <translation>最适合此网格</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>八方向距离</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧几里得距离</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>切比雪夫距离</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Multiplies the guess. Above 1 the search is faster, and the route may be longer.</source>
        <translation>估值的倍数。大于 1 时搜索更快，但路径可能更长。</translation>
    </message>
    <message>
        <source>Jump point search runs along straight rows, so it needs one floor of plain squares.</source>
        <translation>跳点搜索沿直线行进，因此需要单层的普通方格。</translation>
    </message>
    <message>
        <source>Jump point search skips cells, so they must all cost the same. This maze has terrain.</source>
        <translation>跳点搜索会跳过格子，因此各格的代价必须相同。此迷宫含有地形。</translation>
    </message>
    <message>
        <source>Jumped over</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>跳点搜索</translation>
    </message>
    <message>
        <source>A* that leaps across open ground and stops only where it may turn.</source>
        <translation>能跃过空地的 A*，只在可能转弯处停下。</translation>
    </message>
    <message>
        <source>Until the goal is taken:</source>
        <translation>重复，直到取出终点：</translation>
    </message>
    <message>
        <source>Scan each way worth going</source>
        <translation>扫描每个值得走的方向</translation>
    </message>
    <message>
        <source>Scanned as far as %1, and found nothing better.</source>
        <translation>一直扫描到 %1，没有更好的发现。</translation>
    </message>
    <message>
        <source>Add any turning point</source>
        <translation>加入找到的跳点</translation>
    </message>
    <message>
        <source>Jumped to %1, where the route may have to turn.</source>
        <translation>跳到了 %1，路径可能要在此转弯。</translation>
    </message>
    <message numerus="yes">
        <source>The start is walled off from the goal. It reaches only %Ln cell(s).</source>
        <translation>
            <numerusform>起点与终点被墙隔开。从起点只能到达 %Ln 个格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux 算法</translation>
    </message>
    <message>
        <source>A walker with chalk and no map. It takes no passage more than twice.</source>
        <translation>没有地图，只靠粉笔做记号。每条通道最多走两次。</translation>
    </message>
    <message>
        <source>Chalk and take a fresh passage</source>
        <translation>走一条新通道并做记号</translation>
    </message>
    <message>
        <source>Took a fresh passage to %1, and chalked it.</source>
        <translation>沿新通道走到了 %1，并做了记号。</translation>
    </message>
    <message>
        <source>Turn back if you have been there</source>
        <translation>若来过该处，则折返</translation>
    </message>
    <message>
        <source>Found chalk at %1, so turned back and chalked the passage again.</source>
        <translation>在 %1 发现记号，于是折返，并在通道上再做一次记号。</translation>
    </message>
    <message>
        <source>With none, go back and chalk again</source>
        <translation>若无新通道，则退回并再做记号</translation>
    </message>
    <message>
        <source>Had no fresh passage, so went back to %1.</source>
        <translation>没有新通道，于是退回到 %1。</translation>
    </message>
    <message>
        <source>The walker</source>
        <translation>行走者</translation>
    </message>
    <message>
        <source>Chalked once</source>
        <translation>一次记号</translation>
    </message>
    <message>
        <source>Chalked twice</source>
        <translation>两次记号</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>沿墙走</translation>
    </message>
    <message>
        <source>Keeps one hand on the wall. It can miss a goal inside a loop.</source>
        <translation>一只手始终扶着墙。可能错过环路内部的终点。</translation>
    </message>
    <message>
        <source>Walk straight on to a wall</source>
        <translation>直行，直到遇到墙</translation>
    </message>
    <message>
        <source>Walked on to %1, in search of a wall.</source>
        <translation>走到了 %1，继续找墙。</translation>
    </message>
    <message>
        <source>Until the goal, or a full circle:</source>
        <translation>重复，直到抵达终点或绕完一圈：</translation>
    </message>
    <message>
        <source>Take the first turn on that hand</source>
        <translation>优先转向扶墙的一侧</translation>
    </message>
    <message>
        <source>Followed the wall to %1.</source>
        <translation>沿墙走到了 %1。</translation>
    </message>
    <message>
        <source>Even if it leads back</source>
        <translation>即使是走回头路</translation>
    </message>
    <message>
        <source>Followed the wall back to %1.</source>
        <translation>沿墙退回到了 %1。</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>已走过</translation>
    </message>
    <message>
        <source>Backed out of</source>
        <translation>已退出</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>扶墙手</translation>
    </message>
    <message>
        <source>The hand that touches the wall.</source>
        <translation>用哪只手扶墙。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>The wall led round in a circle, back to where it began. There is a route, but this wall does not touch the goal.</source>
        <translation>沿墙绕了一圈，回到了原处。路径确实存在，但这面墙不通向终点。</translation>
    </message>
    <message>
        <source>Found %1, a new cell.</source>
        <translation>发现了新格子 %1。</translation>
    </message>
    <message>
        <source>Improve any now cheaper</source>
        <translation>改进代价变低的邻格</translation>
    </message>
    <message>
        <source>Improved %1 by a cheaper way.</source>
        <translation>用代价更低的路改进了 %1。</translation>
    </message>
</context>
<context>
    <name>PieceTool</name>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Drag to paint walls, also past the edge. The right button erases.</source>
        <translation>拖动以绘制墙，可以画到边界之外。右键擦除。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Drag to clear squares to bare floor.</source>
        <translation>拖动以将格子清为空地板。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Click to place goals, also under a box or the player. The right button erases.</source>
        <translation>单击以放置目标，也可放在箱子或搬运工下面。右键擦除。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>Click a square to put the player there.</source>
        <translation>单击格子，将搬运工放到该处。</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>移动棋子</translation>
    </message>
    <message>
        <source>Click to place boxes, or drag a piece to move it. The right button erases.</source>
        <translation>单击放置箱子，拖动可移动棋子。右键擦除。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Drag to lock squares against the edits of What If. The right button unlocks.</source>
        <translation>拖动以锁定格子，使“假如”不改动它们。右键解锁。</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Move %1 is blocked, so none was made.</source>
        <translation>第 %1 步受阻，因此未执行任何步骤。</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Cannot read the file %1.</source>
        <translation>无法读取文件 %1。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The program carved from %1 to %2, which is not a neighbour.</source>
        <translation>程序从 %1 打通到 %2，但二者并不相邻。</translation>
    </message>
    <message>
        <source>Your own generator. All walls stand at first.</source>
        <translation>自己的生成器。起初所有墙都在。</translation>
    </message>
    <message>
        <source>Carved a passage to %1.</source>
        <translation>打通了通往 %1 的通道。</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>程序已完成。</translation>
    </message>
    <message>
        <source>Carved last</source>
        <translation>最近打通</translation>
    </message>
    <message>
        <source>Cannot write to the folder for temporary files, %1.</source>
        <translation>无法写入临时文件夹 %1。</translation>
    </message>
    <message>
        <source>There is no program called &quot;%1&quot;. One in the current folder needs ./ before its name.</source>
        <translation>没有名为“%1”的程序。当前文件夹中的程序需在名称前加 ./。</translation>
    </message>
    <message>
        <source>Python files need python3, which was not found. Install Python 3.8 or newer.</source>
        <translation>Python 文件需要 python3，但未找到。请安装 Python 3.8 或更新版本。</translation>
    </message>
    <message>
        <source>The program named &quot;%1&quot;, which is not a cell of this maze.</source>
        <translation>程序给出的“%1”不是此迷宫的格子。</translation>
    </message>
    <message>
        <source>The program wrote &quot;%1&quot;, which is not a command for this task. Other text belongs on standard error.</source>
        <translation>程序写出的“%1”不是此任务的命令。其他文本应写到标准错误。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>A micromouse needs a maze of squares with one floor.</source>
        <translation>电脑鼠需要单层的方格迷宫。</translation>
    </message>
    <message>
        <source>A micromouse starts in a corner. Move the start to one.</source>
        <translation>电脑鼠从角落出发。请把起点移到角落。</translation>
    </message>
    <message>
        <source>The program ended.</source>
        <translation>程序已结束。</translation>
    </message>
    <message>
        <source>The mouse did not reach a goal. %1</source>
        <translation>电脑鼠未到达终点。%1</translation>
    </message>
    <message>
        <source>The program is waiting for Reset.</source>
        <translation>程序正在等待复位。</translation>
    </message>
    <message>
        <source>It was stopped at the limit of %1 moves and turns.</source>
        <translation>已在 %1 次移动和转向的上限处停止。</translation>
    </message>
    <message>
        <source>A micromouse. It knows only the walls that it has seen.</source>
        <translation>电脑鼠。它只知道自己见过的墙。</translation>
    </message>
    <message>
        <source>The mouse stands at the start.</source>
        <translation>电脑鼠位于起点。</translation>
    </message>
    <message>
        <source>Looked round, and made notes.</source>
        <translation>观察了四周并作了记录。</translation>
    </message>
    <message>
        <source>Moved forward.</source>
        <translation>前进了。</translation>
    </message>
    <message>
        <source>Turned.</source>
        <translation>转向了。</translation>
    </message>
    <message>
        <source>Ran into a wall.</source>
        <translation>撞到了墙。</translation>
    </message>
    <message>
        <source>Was put back at the start.</source>
        <translation>被放回了起点。</translation>
    </message>
    <message>
        <source>The run has ended.</source>
        <translation>运行已结束。</translation>
    </message>
    <message>
        <source>Cells entered</source>
        <translation>到过的格子</translation>
    </message>
    <message>
        <source>The program wrote a line of more than %1 MB.</source>
        <translation>程序写出了超过 %1 MB 的一行。</translation>
    </message>
    <message>
        <source>The program keeps asking, and does not read the answers.</source>
        <translation>程序不断提问，却不读取回答。</translation>
    </message>
    <message>
        <source>The program printed more than the limit of %1 MB.</source>
        <translation>程序的输出超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The program needed more memory than the limit of %1 MB.</source>
        <translation>程序所需内存超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The program did not finish within the time limit of %1 s.</source>
        <translation>程序未在 %1 秒的时限内完成。</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>程序崩溃了。</translation>
    </message>
    <message>
        <source>The program ended with the status %1.</source>
        <translation>程序以状态 %1 结束。</translation>
    </message>
    <message>
        <source>%1 It last printed: %2</source>
        <translation>%1最后的输出：%2</translation>
    </message>
    <message>
        <source>The rest of the run was too long to record step by step.</source>
        <translation>其余的运行太长，无法逐步记录。</translation>
    </message>
    <message>
        <source>The run stopped here.</source>
        <translation>运行在此停止。</translation>
    </message>
    <message>
        <source>Your own programs take a maze of at most 2 million cells.</source>
        <translation>自己的程序最多接受 200 万格的迷宫。</translation>
    </message>
    <message>
        <source>%1 defines neither solve(maze) nor generate(grid).</source>
        <translation>%1 既未定义 solve(maze)，也未定义 generate(grid)。</translation>
    </message>
    <message>
        <source>The folder %1 holds no Python files.</source>
        <translation>文件夹 %1 中没有 Python 文件。</translation>
    </message>
    <message>
        <source>The route jumps from %1 to %2, which is not a neighbour.</source>
        <translation>路径从 %1 跳到了不相邻的 %2。</translation>
    </message>
    <message>
        <source>The route names %1 twice in a row.</source>
        <translation>路径中 %1 连续出现了两次。</translation>
    </message>
    <message>
        <source>The route steps through a wall, from %1 to %2.</source>
        <translation>路径从 %1 到 %2 穿过了墙。</translation>
    </message>
    <message>
        <source>The route has no cells.</source>
        <translation>路径中没有格子。</translation>
    </message>
    <message>
        <source>The route begins at the goal, %1. Reverse it.</source>
        <translation>路径从终点 %1 开始。请将其反转。</translation>
    </message>
    <message>
        <source>The route begins at %1, and not at the start.</source>
        <translation>路径从 %1 开始，而不是起点。</translation>
    </message>
    <message>
        <source>The route ends at %1, and not at a goal.</source>
        <translation>路径止于 %1，而不是终点。</translation>
    </message>
    <message>
        <source>It gave no answer.</source>
        <translation>它没有给出答案。</translation>
    </message>
    <message>
        <source>The program bubblewrap (bwrap) is not installed.</source>
        <translation>未安装 bubblewrap（bwrap）。</translation>
    </message>
    <message>
        <source>The program bubblewrap does not work here: %1</source>
        <translation>bubblewrap 在此无法工作：%1</translation>
    </message>
    <message>
        <source>The program ended without giving a route or saying that there is none.</source>
        <translation>程序结束时既未给出路径，也未说明没有路径。</translation>
    </message>
    <message>
        <source>The program asked for the cost from %1 to %2, which is not a neighbour.</source>
        <translation>程序询问了从 %1 到 %2 的代价，但二者并不相邻。</translation>
    </message>
    <message>
        <source>Your own solver. Its route is checked against the maze.</source>
        <translation>自己的求解器。其路径会对照迷宫检查。</translation>
    </message>
    <message>
        <source>Asked for the neighbours of %1.</source>
        <translation>询问了 %1 的邻格。</translation>
    </message>
    <message>
        <source>Was told of %1, a new neighbour.</source>
        <translation>得知了新邻格 %1。</translation>
    </message>
    <message>
        <source>Expanded last</source>
        <translation>最近扩展</translation>
    </message>
    <message>
        <source>Seen as a neighbour</source>
        <translation>作为邻格见过</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>The program says that there is no route, but there is one.</source>
        <translation>程序称没有路径，但实际上有。</translation>
    </message>
    <message>
        <source>The program gave &quot;%1&quot; as a slot, which must be a whole number.</source>
        <translation>程序给出的槽位是“%1”，但它必须是整数。</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>A newer Gridwright has written this level&apos;s progress.</source>
        <translation>此关卡的进度由较新版本的 Gridwright 写入。</translation>
    </message>
    <message>
        <source>It cannot be written to.</source>
        <translation>无法写入。</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>No cell leads to the goal, so there is nothing to race through.</source>
        <translation>没有格子通往终点，无法竞速。</translation>
    </message>
    <message>
        <source>A race takes a maze of at most 4 million cells.</source>
        <translation>竞速用的迷宫最多可有 400 万格。</translation>
    </message>
    <message>
        <source>Your trail</source>
        <translation>你的足迹</translation>
    </message>
    <message>
        <source>Trail of player %1</source>
        <translation>玩家 %1 的足迹</translation>
    </message>
    <message>
        <source>Searched by player %1</source>
        <translation>玩家 %1 已搜索</translation>
    </message>
</context>
<context>
    <name>Rating</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>很难</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box line(s)</source>
        <translation>
            <numerusform>%Ln 段直推</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box change(s)</source>
        <translation>
            <numerusform>%Ln 次换箱</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 or easier: %2</source>
        <translation>%1或更容易：%2</translation>
    </message>
</context>
<context>
    <name>SceneDialog</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>A sentence to show above the board</source>
        <translation>显示在盘面上方的一句话</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>SearchTexts</name>
    <message>
        <source>Store the start</source>
        <translation>存入初始局面</translation>
    </message>
    <message>
        <source>While a position waits:</source>
        <translation>只要还有局面在等待：</translation>
    </message>
    <message>
        <source>Take the least g + h</source>
        <translation>取出 g + h 最小的</translation>
    </message>
    <message>
        <source>Take the oldest</source>
        <translation>取出最早的</translation>
    </message>
    <message>
        <source>If it is solved, stop</source>
        <translation>如果已解开，就停止</translation>
    </message>
    <message>
        <source>For each possible push:</source>
        <translation>对每个可行的推动：</translation>
    </message>
    <message>
        <source>Dead square? Drop it</source>
        <translation>死格？丢弃</translation>
    </message>
    <message>
        <source>Frozen box? Drop it</source>
        <translation>箱子卡死？丢弃</translation>
    </message>
    <message>
        <source>Cheaper now? Improve it</source>
        <translation>代价更低？改进</translation>
    </message>
    <message>
        <source>Seen before? Drop it</source>
        <translation>见过？丢弃</translation>
    </message>
    <message>
        <source>Otherwise store it</source>
        <translation>否则存入</translation>
    </message>
    <message>
        <source>Pushed the box at (%1, %2) up.</source>
        <translation>把 (%1, %2) 的箱子向上推。</translation>
    </message>
    <message>
        <source>Pushed the box at (%1, %2) right.</source>
        <translation>把 (%1, %2) 的箱子向右推。</translation>
    </message>
    <message>
        <source>Pushed the box at (%1, %2) down.</source>
        <translation>把 (%1, %2) 的箱子向下推。</translation>
    </message>
    <message>
        <source>Pushed the box at (%1, %2) left.</source>
        <translation>把 (%1, %2) 的箱子向左推。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es) from the start</source>
        <translation>
            <numerusform>距初始局面 %Ln 次推动</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored the start. h adds up each box&apos;s distance to its nearest goal: %1.</source>
        <translation>存入了初始局面。h 是每个箱子到最近目标的距离之和：%1。</translation>
    </message>
    <message>
        <source>Stored the start.</source>
        <translation>存入了初始局面。</translation>
    </message>
    <message>
        <source>Took the position with the least f: %1.</source>
        <translation>取出了 f 最小的局面：%1。</translation>
    </message>
    <message>
        <source>Took the oldest position: %1.</source>
        <translation>取出了最早的局面：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Solved, in %Ln push(es). No solution has fewer.</source>
        <translation>
            <numerusform>已解开，用了 %Ln 次推动。没有更少的解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Dropped: from there it can reach no goal.</source>
        <translation>%1丢弃：从那里到不了任何目标。</translation>
    </message>
    <message>
        <source>%1 Dropped: a box that is off its goal can never move again.</source>
        <translation>%1丢弃：有个不在目标上的箱子再也动不了。</translation>
    </message>
    <message>
        <source>%1 Dropped: this position was seen before.</source>
        <translation>%1丢弃：这个局面以前见过。</translation>
    </message>
    <message>
        <source>%1 Stored as a new position: %2.</source>
        <translation>%1作为新局面存入：%2。</translation>
    </message>
    <message>
        <source>%1 That is a cheaper way to a stored position: %2.</source>
        <translation>%1这是到达已存局面的更短路径：%2。</translation>
    </message>
    <message>
        <source>No position is left, so the level cannot be solved.</source>
        <translation>没有剩下的局面，所以这一关无解。</translation>
    </message>
    <message>
        <source>Stopped at its limit, with no answer.</source>
        <translation>达到上限而停止，没有答案。</translation>
    </message>
    <message>
        <source>Take the most promising</source>
        <translation>取出最有希望的</translation>
    </message>
    <message>
        <source>For each way to move a box:</source>
        <translation>对移动箱子的每种方式：</translation>
    </message>
    <message>
        <source>Any deadlock? Give it up</source>
        <translation>有死锁？放弃</translation>
    </message>
    <message>
        <source>Position %L1, at %L2 a second. Given up: %L3</source>
        <translation>第 %L1 个局面，每秒 %L2 个。已放弃：%L3</translation>
    </message>
    <message>
        <source>No deadlock was found here, so its moves are tried.</source>
        <translation>这里没有发现死锁，所以会尝试它的走法。</translation>
    </message>
    <message>
        <source>Given up. %1</source>
        <translation>已放弃。%1</translation>
    </message>
    <message>
        <source>Stored %L1, expanded %L2. Dropped: %L3 seen, %L4 dead, %L5 frozen</source>
        <translation>存入 %L1，扩展 %L2。丢弃：见过 %L3，死格 %L4，卡死 %L5</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>The clipboard holds no part of a maze. Select some cells and copy them first.</source>
        <translation>剪贴板中没有迷宫片段。请先选择并复制一些格子。</translation>
    </message>
    <message>
        <source>What was copied has another kind of grid or walls than this maze.</source>
        <translation>所复制内容的网格或墙的类型与此迷宫不同。</translation>
    </message>
    <message>
        <source>It is too long. Use File &gt; Open the Clipboard.</source>
        <translation>内容太长。请使用“文件 &gt; 打开剪贴板”。</translation>
    </message>
    <message>
        <source>Cannot paste the clipboard: %1 For a picture or other symbols, use File &gt; Open the Clipboard.</source>
        <translation>无法粘贴剪贴板：%1 如果是图片或其他符号，请使用“文件 &gt; 打开剪贴板”。</translation>
    </message>
</context>
<context>
    <name>Shortcut</name>
    <message>
        <source>%1 up</source>
        <translation>%1 向上</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 向右</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 向下</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 向左</translation>
    </message>
    <message>
        <source>After %1, you push %2, and the solver pushes %3. That saves %4.</source>
        <translation>经过 %1，你把 %2推，而求解器把 %3推。这样省下 %4。</translation>
    </message>
</context>
<context>
    <name>Silhouette</name>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>There is no font named &quot;%1&quot; on this computer.</source>
        <translation>这台电脑上没有名为“%1”的字体。</translation>
    </message>
    <message>
        <source>A shape can have at most %1 letters.</source>
        <translation>形状最多可有 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>Skin</name>
    <message>
        <source>It cannot be read as a picture: %1.</source>
        <translation>无法作为图片读取：%1。</translation>
    </message>
    <message>
        <source>A skin is from 4 to 24 square tiles wide and high, with tiles of %1 to %2 pixels. This picture is %3 pixels, which does not divide that way.</source>
        <translation>皮肤的宽和高应为 4 到 24 个正方形图块，图块边长为 %1 到 %2 像素。此图片为 %3 像素，无法这样划分。</translation>
    </message>
</context>
<context>
    <name>Sokoban</name>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln 个箱子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s)</source>
        <translation>
            <numerusform>%Ln 个目标</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (fewest)</source>
        <translation>%1（最少）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 次移动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln 次推动</numerusform>
        </translation>
    </message>
    <message>
        <source>The player is not enclosed by walls.</source>
        <translation>搬运工没有被墙围住。</translation>
    </message>
    <message>
        <source>The outer wall has a leak. Close it so that the player cannot walk out.</source>
        <translation>外墙有缺口。请将其封闭，以免搬运工走出去。</translation>
    </message>
    <message>
        <source>Its file says that this level is for another game. To make it Sokoban, place the player anew.</source>
        <translation>文件注明此关卡属于其他游戏。若要将其改为推箱子关卡，请重新放置搬运工。</translation>
    </message>
    <message>
        <source>The file has &quot;%1&quot; here, which was not understood. Paint over the marked squares.</source>
        <translation>文件在此处有无法识别的“%1”。请重新绘制标出的格子。</translation>
    </message>
    <message>
        <source>This looks like Hexoban, which is played on hexagons and is not Sokoban.</source>
        <translation>这似乎是在六边形网格上玩的 Hexoban，不是推箱子。</translation>
    </message>
    <message>
        <source>There are no boxes. Place a box and a goal.</source>
        <translation>没有箱子。请放置一个箱子和一个目标。</translation>
    </message>
    <message>
        <source>The level has %1 but %2. It needs as many of each.</source>
        <translation>关卡有 %1，却有 %2。两者数量必须相同。</translation>
    </message>
    <message>
        <source>There is no player. Place one.</source>
        <translation>没有搬运工。请放置一个。</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln player(s). Keep only one: with more, the game is Multiban.</source>
        <translation>
            <numerusform>有 %Ln 个搬运工。请只保留一个，多个搬运工的玩法是 Multiban。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (fewest), %2</source>
        <translation>%1（最少），%2</translation>
    </message>
</context>
<context>
    <name>StairsTool</name>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Click a cell to build stairs to the next floor. The right button removes them.</source>
        <translation>单击格子，建造通往上一层的楼梯。右键拆除。</translation>
    </message>
</context>
<context>
    <name>ThinWallTool</name>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Drag along the edges of cells to build walls. The right button removes them. A gap in the outer wall takes the start or the goal with it.</source>
        <translation>沿格子的边拖动以砌墙。右键拆除。在外墙上开口时，起点或终点会随之移动。</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>End</source>
        <translation>尽头</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直道</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>弯道</translation>
    </message>
    <message>
        <source>Tee</source>
        <translation>丁字路口</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Game tiles need a square grid, not %1.</source>
        <translation>游戏图块需要方形网格，不能是 %1。</translation>
    </message>
</context>
<context>
    <name>TunnelTool</name>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Drag to carve a passage that dives under those it crosses. The right button closes a tunnel.</source>
        <translation>拖动以打通一条从其他通道下方穿过的通道。右键封闭隧道。</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>无效</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小视图</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大视图</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>显示整个盘面</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Be as light or dark as the desktop</source>
        <translation>跟随桌面使用浅色或深色</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Use light colours</source>
        <translation>使用浅色主题</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Use dark colours</source>
        <translation>使用深色主题</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Speak the language of the desktop</source>
        <translation>使用桌面的语言</translation>
    </message>
    <message>
        <source>The original language</source>
        <translation>原始语言</translation>
    </message>
    <message>
        <source>Translated by a language model</source>
        <translation>由语言模型翻译</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Sokoban &amp;Skin</source>
        <translation>推箱子皮肤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;3D</source>
        <translation>3D(&amp;3)</translation>
    </message>
    <message>
        <source>Show the maze in 3D</source>
        <translation>以 3D 显示迷宫</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>Choose at least one of the finishing touches.</source>
        <translation>请至少选择一项后期处理。</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Push every box onto a goal. Use the arrow keys, swipe, or tap where you want to go. Z undoes, and R restarts.</source>
        <translation>把每个箱子推到目标上。使用方向键、滑动，或点按要去的位置。按 Z 撤销，按 R 重来。</translation>
    </message>
    <message>
        <source>Walk to the flag. Use the arrow keys, swipe, or tap a few steps ahead. On stairs, tap yourself, or press Page Up or Page Down. Z undoes, and R restarts.</source>
        <translation>走到旗子处。使用方向键、滑动，或点按前方几步之内的位置。在楼梯上点按自己，或按 Page Up、Page Down。按 Z 撤销，按 R 重来。</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The tag of this language in HTML, such as de or zh-CN.</extracomment>
        <translation>zh-CN</translation>
    </message>
</context>
<context>
    <name>WorklistRows</name>
    <message>
        <source>Stack of %L1, top first</source>
        <translation>栈中 %L1 个，栈顶在前</translation>
    </message>
    <message>
        <source>Queue of %L1, front first</source>
        <translation>队列中 %L1 个，队首在前</translation>
    </message>
    <message>
        <source>List of %L1</source>
        <translation>列表中 %L1 个</translation>
    </message>
    <message>
        <source>Heap of %L1, least first</source>
        <translation>堆中 %L1 个，最小的在前</translation>
    </message>
    <message>
        <source>%L1 left, lightest first</source>
        <translation>剩余 %L1 个，最轻的在前</translation>
    </message>
    <message>
        <source>%L1 waiting, unsorted</source>
        <translation>%L1 个在等待，未排序</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>已取出</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>from the goal</source>
        <translation>来自终点</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Find the way to the flag</source>
        <translation>找出通往旗子的路</translation>
    </message>
    <message>
        <source>Push every box onto a goal</source>
        <translation>把所有箱子推到目标上</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Maze %1, seed %2</source>
        <translation>迷宫 %1，种子 %2</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，作者：%2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Find the cheapest way to the flag</source>
        <translation>找出通往旗子代价最低的路</translation>
    </message>
    <message>
        <source>A step costs the number in the cell that it enters, or else 1.</source>
        <translation>每走一步的代价是所进入格子里的数字，没有数字则为 1。</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>gridwright::AlgorithmForm</name>
    <message>
        <source>Choose up to three more that will run side by side with this one</source>
        <translation>最多再选三种算法，与当前算法并排运行</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Unavailable. %1</source>
        <translation>不可用。%1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message numerus="yes">
        <source>With %Ln other(s)</source>
        <translation>
            <numerusform>与另外 %Ln 种对比</numerusform>
        </translation>
    </message>
    <message>
        <source>Run All %1</source>
        <translation>运行全部 %1 个</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Open the file in your editor. Saving it runs it again.</source>
        <translation>在你的编辑器中打开此文件。保存后会重新运行。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take it off the list. Its file stays.</source>
        <translation>从列表中移除。文件会保留。</translation>
    </message>
    <message>
        <source>At most four algorithms can be compared.</source>
        <translation>最多可以比较四个算法。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the algorithms.</source>
        <translation>算法中没有“%1”。</translation>
    </message>
</context>
<context>
    <name>gridwright::AnalysisForm</name>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>gridwright::AuditView</name>
    <message>
        <source>Mark the boxes that this solution never moves</source>
        <translation>标出此解法从未推动的箱子</translation>
    </message>
    <message>
        <source>Mark the floor that this solution never uses</source>
        <translation>标出此解法从未用到的地板</translation>
    </message>
    <message>
        <source>Mark the squares from which a box can reach no goal</source>
        <translation>标出箱子进入后就无法到达任何目标的格子</translation>
    </message>
    <message>
        <source>Wall Off the Unused Floor</source>
        <translation>用墙封住未用地板</translation>
    </message>
    <message>
        <source>The level stays solvable, and no shorter</source>
        <translation>关卡仍然有解，解法也不会变短</translation>
    </message>
    <message>
        <source>Wall Off</source>
        <translation>用墙封住</translation>
    </message>
    <message>
        <source>Keep the Solution</source>
        <translation>保留解法</translation>
    </message>
    <message>
        <source>Store the solver&apos;s solution with the level, to be saved with it</source>
        <translation>把求解器的解法存入关卡，随关卡一起保存</translation>
    </message>
    <message>
        <source>Mark idle boxes (%L1)</source>
        <translation>标出闲置箱子（%L1）</translation>
    </message>
    <message>
        <source>Mark unused floor (%L1)</source>
        <translation>标出未用地板（%L1）</translation>
    </message>
    <message>
        <source>Mark dead squares (%L1)</source>
        <translation>标出死格（%L1）</translation>
    </message>
</context>
<context>
    <name>gridwright::BookDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Replace with a File</source>
        <translation>用文件替换</translation>
    </message>
    <message>
        <source>Make the Mazes</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>They replace those from the last recipe</source>
        <translation>它们会替换上一个配方生成的迷宫</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Add mazes or Sokoban collections</source>
        <translation>添加迷宫或推箱子关卡集</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Add every maze and level in a folder</source>
        <translation>添加文件夹中的所有迷宫和关卡</translation>
    </message>
    <message>
        <source>This Tab</source>
        <translation>当前标签页</translation>
    </message>
    <message>
        <source>Add the maze or the levels that are open</source>
        <translation>添加已打开的迷宫或关卡</translation>
    </message>
    <message>
        <source>Add to the Book</source>
        <translation>添加到书中</translation>
    </message>
    <message>
        <source>Or add your own</source>
        <translation>或添加你自己的</translation>
    </message>
    <message>
        <source>Open a Plan…</source>
        <translation>打开方案…</translation>
    </message>
    <message>
        <source>Go on with a book that you saved</source>
        <translation>继续编辑已保存的书</translation>
    </message>
    <message>
        <source>Save the Plan…</source>
        <translation>保存方案…</translation>
    </message>
    <message>
        <source>Keep this book&apos;s puzzles and settings, to come back to</source>
        <translation>保存这本书的谜题和设置，以便日后继续</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Write the file for the printer</source>
        <translation>生成用于印刷的文件</translation>
    </message>
    <message>
        <source>Stop the work, or close this dialog</source>
        <translation>停止当前工作，或关闭此对话框</translation>
    </message>
    <message>
        <source>Open a Plan</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>Plans of books</source>
        <translation>书的方案</translation>
    </message>
    <message>
        <source>Export the Book</source>
        <translation>导出这本书</translation>
    </message>
    <message>
        <source>Puzzle Book</source>
        <translation>谜题书</translation>
    </message>
    <message>
        <source>Save the plan of this book?</source>
        <translation>要保存这本书的方案吗？</translation>
    </message>
    <message>
        <source>A PDF cannot be opened again to change it.</source>
        <translation>PDF 无法重新打开进行修改。</translation>
    </message>
    <message>
        <source>Save the Plan</source>
        <translation>保存方案</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The book does not follow this recipe until you press that button.</source>
        <translation>按下该按钮后，书才会按此配方更新。</translation>
    </message>
</context>
<context>
    <name>gridwright::BookPlan</name>
    <message>
        <source>Nothing was written: the name must end in .%1.</source>
        <translation>未写入任何内容：文件名必须以 .%1 结尾。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation>已导出 %1。%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Make the Mazes</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 Further warnings: %2.</source>
        <translation>%1 另有 %2 条警告。</translation>
    </message>
</context>
<context>
    <name>gridwright::CanvasView</name>
    <message>
        <source>Board</source>
        <translation>盘面</translation>
    </message>
</context>
<context>
    <name>gridwright::CodeView</name>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Click a line to run until it has next been carried out</source>
        <translation>单击某行，运行到它下一次执行完毕</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionCheck</name>
    <message>
        <source>No duplicates.</source>
        <translation>没有重复关卡。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s).</source>
        <translation>
            <numerusform>%Ln 个重复关卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2. %3</source>
        <translation>%L1 / %L2。%3</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionFiles</name>
    <message>
        <source>It holds a maze, and no Sokoban levels.</source>
        <translation>其中是迷宫，没有推箱子关卡。</translation>
    </message>
    <message>
        <source>Save Without Solutions</source>
        <translation>保存时不含解法</translation>
    </message>
    <message>
        <source>&amp;Merge Files…</source>
        <translation>合并文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Add the levels of other files at the end</source>
        <translation>把其他文件的关卡添加到末尾</translation>
    </message>
    <message>
        <source>&amp;Save Without Solutions…</source>
        <translation>保存时不含解法(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a copy that has no solutions or saved games</source>
        <translation>保存一份不含解法和存档的副本</translation>
    </message>
    <message>
        <source>Merge Files</source>
        <translation>合并文件</translation>
    </message>
    <message>
        <source>The copy has no solutions.</source>
        <translation>副本不含解法。</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionModel</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子数</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动数</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>用时（秒）</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>重复于</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>My best</source>
        <translation>我的最佳</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>转折</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>直推</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>换箱</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionTable</name>
    <message>
        <source>Check All</source>
        <translation>全部检查</translation>
    </message>
    <message>
        <source>Test every level, in the background</source>
        <translation>在后台测试所有关卡</translation>
    </message>
    <message>
        <source>Find Duplicates</source>
        <translation>查找重复</translation>
    </message>
    <message>
        <source>Also those that are rotated or mirrored</source>
        <translation>包括经过旋转或镜像的关卡</translation>
    </message>
    <message>
        <source>Keep Solutions</source>
        <translation>保留解法</translation>
    </message>
    <message>
        <source>Store each solution that was found with its level</source>
        <translation>将找到的每个解法存入对应的关卡</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop, and keep the verdicts so far</source>
        <translation>停止，并保留已得出的结论</translation>
    </message>
    <message>
        <source>Levels checked</source>
        <translation>已检查的关卡</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Time for each level</source>
        <translation>每关时限</translation>
    </message>
    <message>
        <source>After this long a level&apos;s answer is &quot;unknown&quot;</source>
        <translation>超过此时间，关卡的结论即为“未知”</translation>
    </message>
    <message>
        <source> s each</source>
        <translation> 秒/关</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hide the table</source>
        <translation>隐藏表格</translation>
    </message>
    <message>
        <source>Optimise All</source>
        <translation>全部优化</translation>
    </message>
    <message>
        <source>Look for fewer pushes on every level, and store what is gained</source>
        <translation>为每个关卡寻找更少的推动，并保存改进的解法</translation>
    </message>
    <message>
        <source>Keep This Order</source>
        <translation>保留此顺序</translation>
    </message>
    <message>
        <source>Put the levels in the order of the table</source>
        <translation>按表格的顺序排列关卡</translation>
    </message>
    <message>
        <source>Sort Levels</source>
        <translation>关卡排序</translation>
    </message>
</context>
<context>
    <name>gridwright::ColourLegend</name>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Box on a goal</source>
        <translation>目标上的箱子</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>gridwright::CommandDialog</name>
    <message>
        <source>Add a Program</source>
        <translation>添加程序</translation>
    </message>
    <message>
        <source>Solver, by the line protocol</source>
        <translation>求解器（行协议）</translation>
    </message>
    <message>
        <source>Generator, by the line protocol</source>
        <translation>生成器（行协议）</translation>
    </message>
    <message>
        <source>Micromouse, for the mms simulator</source>
        <translation>电脑鼠（mms 模拟器）</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose the folder that the command starts in</source>
        <translation>选择命令启动时所在的文件夹</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Type the command as you would in a terminal. The program runs with all your rights.</source>
        <translation>像在终端中一样输入命令。程序将以你的全部权限运行。</translation>
    </message>
</context>
<context>
    <name>gridwright::ComparisonTable</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
</context>
<context>
    <name>gridwright::DesignPanel</name>
    <message>
        <source>Audit</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>What could be mended or left out</source>
        <translation>可以修正或省去的地方</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Earlier solvable states of this level</source>
        <translation>此关卡先前有解的状态</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes on the level, and the collection&apos;s title and author</source>
        <translation>关卡备注，以及关卡集的标题和作者</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>假如</translation>
    </message>
    <message>
        <source>Which edits make it harder, easier or unsolvable</source>
        <translation>哪些改动会使它更难、更容易或无解</translation>
    </message>
</context>
<context>
    <name>gridwright::DrawMode</name>
    <message>
        <source>Move Selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>%1
Without a mouse: the arrow keys move, Space paints, Enter starts and ends a stroke.</source>
        <translation>%1
键盘操作：方向键移动，空格键绘制，Enter 键开始和结束一笔。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Tur&amp;n</source>
        <translation>旋转与镜像(&amp;N)</translation>
    </message>
</context>
<context>
    <name>gridwright::DrawOptions</name>
    <message>
        <source>Freehand</source>
        <translation>自由绘制</translation>
    </message>
    <message>
        <source>Paint wherever you drag</source>
        <translation>沿拖动轨迹绘制</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag out a straight line</source>
        <translation>拖出一条直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag out the outline of a rectangle</source>
        <translation>拖出一个矩形边框</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>实心矩形</translation>
    </message>
    <message>
        <source>Drag out a filled rectangle</source>
        <translation>拖出一个实心矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click to paint a whole region</source>
        <translation>单击以填充整个区域</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>吸取</translation>
    </message>
    <message>
        <source>Click something to take up the tool that paints it</source>
        <translation>单击某个元素，切换到绘制它的工具</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag out a selection, then drag it or move it with the arrow keys</source>
        <translation>拖出选区，然后拖动或用方向键移动它</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>无对称</translation>
    </message>
    <message>
        <source>Paint only where you point</source>
        <translation>只在所指之处绘制</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Mirror each stroke across the middle</source>
        <translation>将每一笔沿中线左右镜像</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>上下对称</translation>
    </message>
    <message>
        <source>Mirror each stroke above and below the middle</source>
        <translation>将每一笔沿中线上下镜像</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>上下左右对称</translation>
    </message>
    <message>
        <source>Mirror each stroke into all four quarters</source>
        <translation>将每一笔镜像到四个象限</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Repeat each stroke upside down</source>
        <translation>将每一笔旋转 180° 后重复</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>旋转 90°</translation>
    </message>
    <message>
        <source>Repeat each stroke four times round. The board must be square.</source>
        <translation>将每一笔绕中心重复四次。盘面必须是正方形。</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>对称(&amp;Y)</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Repeat each stroke by mirroring or turning it</source>
        <translation>通过镜像或旋转重复每一笔</translation>
    </message>
    <message>
        <source>Pa&amp;int As</source>
        <translation>绘制方式(&amp;I)</translation>
    </message>
</context>
<context>
    <name>gridwright::EditCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard</source>
        <translation>将选区移到剪贴板</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selection, or else the whole level</source>
        <translation>复制选区，没有选区时复制整个关卡</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste at the pointer. A whole Sokoban level is added to the collection.</source>
        <translation>粘贴到指针处。完整的推箱子关卡会添加到关卡集中。</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>Clear the selection, or else the square at the cursor</source>
        <translation>清除选区，没有选区时清除光标处的格子</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select the whole board</source>
        <translation>选择整个盘面</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate the selection or the board anticlockwise</source>
        <translation>逆时针旋转选区或盘面</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rotate the selection or the board clockwise</source>
        <translation>顺时针旋转选区或盘面</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror the selection or the board left to right</source>
        <translation>左右镜像选区或盘面</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Mirror the selection or the board top to bottom</source>
        <translation>上下镜像选区或盘面</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Turned, this maze does not fit its grid. What lies outside is dropped when you let go. Undo brings it back.</source>
        <translation>变换后，此迷宫超出了网格。取消选择时，超出的部分会被丢弃。撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>gridwright::EncodingDialog</name>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Choose Encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Encodings</source>
        <translation>编码列表</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Click the row in which the titles of “%1” read right.</source>
        <translation>请点击能正确显示“%1”中标题的那一行。</translation>
    </message>
    <message>
        <source>Does not fit this file</source>
        <translation>不适用于此文件</translation>
    </message>
</context>
<context>
    <name>gridwright::ExperimentForm</name>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Open half of the dead ends, so that there is more than one route</source>
        <translation>打通一半死胡同，使路径不止一条</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Give cells random costs, so that the shortest route is seldom the cheapest</source>
        <translation>为格子赋随机代价，使最短路径很少是代价最低的</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>For each run of a program that is not built in</source>
        <translation>针对非内置程序的每次运行</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>The open maze, %1</source>
        <translation>已打开的迷宫 %1</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Add mazes of your own</source>
        <translation>添加自己的迷宫</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Add all the mazes in a folder</source>
        <translation>添加文件夹中的所有迷宫</translation>
    </message>
    <message>
        <source>Add Mazes</source>
        <translation>添加迷宫</translation>
    </message>
    <message>
        <source>Folder to Grade…</source>
        <translation>待评分文件夹…</translation>
    </message>
    <message>
        <source>Add every Python file in a folder. They run in a sandbox.</source>
        <translation>添加文件夹中的所有 Python 文件。它们在沙箱中运行。</translation>
    </message>
    <message>
        <source>Folder to Grade</source>
        <translation>待评分文件夹</translation>
    </message>
    <message>
        <source>1 to </source>
        <translation>1 至 </translation>
    </message>
    <message>
        <source>Each ticked generator makes a maze from each seed</source>
        <translation>每个勾选的生成器用每个种子各生成一个迷宫</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>gridwright::ExperimentWindow</name>
    <message>
        <source>Run every ticked solver on every ticked maze</source>
        <translation>在每个勾选的迷宫上运行每个勾选的求解器</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the runs as CSV, or the chart as SVG or PNG</source>
        <translation>将运行结果存为 CSV，或将图表存为 SVG 或 PNG</translation>
    </message>
    <message>
        <source>Runs done</source>
        <translation>已完成的运行</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Save Results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Tables and charts</source>
        <translation>表格和图表</translation>
    </message>
    <message>
        <source>Tick some mazes and solvers, and run them. To grade students&apos; files, add their folder.</source>
        <translation>勾选一些迷宫和求解器并运行。要为学生的文件评分，请添加其文件夹。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>未运行任何内容。</translation>
    </message>
    <message>
        <source>Run the folder&apos;s files without a sandbox?</source>
        <translation>不用沙箱运行文件夹中的文件吗？</translation>
    </message>
    <message>
        <source>Without it, they could read or change your files and use the network.</source>
        <translation>没有沙箱，它们可能读取或修改你的文件并使用网络。</translation>
    </message>
    <message>
        <source>&amp;Run Them</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>已运行 %1 次，共 %2 次</translation>
    </message>
    <message>
        <source>Finished. Click a row to watch that run.</source>
        <translation>已完成。单击某行可观看该次运行。</translation>
    </message>
    <message>
        <source>Stopped. The runs so far are kept.</source>
        <translation>已停止。已完成的运行会保留。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>gridwright::ExportDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Send the worksheet to a printer</source>
        <translation>将练习纸发送到打印机</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Choose a name, and write the file</source>
        <translation>选择文件名并写入文件</translation>
    </message>
    <message>
        <source>Stop the work, or close this dialog</source>
        <translation>停止处理，或关闭此对话框</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未写入任何内容。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Nothing was written: the name must end in .%1.</source>
        <translation>未写入任何内容：文件名必须以 .%1 结尾。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>Printed to %1</source>
        <translation>已打印到 %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Each level becomes a file, in a new folder of the name that you choose.</source>
        <translation>每个关卡各成一个文件，放在以你所选名称命名的新文件夹中。</translation>
    </message>
</context>
<context>
    <name>gridwright::ExportForm</name>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1（.%2）</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>墙厚</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有关卡</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>当前关卡</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>每页数量</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>With an answer key</source>
        <translation>附答案页</translation>
    </message>
    <message>
        <source>With the solution</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>This maze, and then newly generated ones of the same size. They have no terrain.</source>
        <translation>先是此迷宫，然后是同样大小的新迷宫。新迷宫没有地形。</translation>
    </message>
    <message>
        <source>One for each pupil. The answer key comes once.</source>
        <translation>每位学生一份。答案页只有一份。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Different mazes</source>
        <translation>不同迷宫数</translation>
    </message>
    <message>
        <source>Units a cell</source>
        <translation>每格单位数</translation>
    </message>
    <message>
        <source>Openings and signs</source>
        <translation>开口和标志</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开口</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>How a start or a goal on the rim is shown</source>
        <translation>位于边缘的起点或终点如何显示</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>简洁</translation>
    </message>
    <message>
        <source>As in the editor</source>
        <translation>与编辑器相同</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Your Own Tileset</source>
        <translation>你自己的图块集</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj *.json)</source>
        <translation>Tiled 图块集 (*.tsx *.tsj *.json)</translation>
    </message>
    <message>
        <source>A tileset from Tiled, in which tiles have classes such as floor and wall</source>
        <translation>Tiled 图块集，其中的图块带有 floor、wall 等类</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>All equally hard</source>
        <translation>难度相当</translation>
    </message>
    <message>
        <source>Skip the seeds whose mazes are much easier or harder than this one</source>
        <translation>跳过迷宫比这个明显更易或更难的种子</translation>
    </message>
    <message>
        <source>With solutions</source>
        <translation>包含答案</translation>
    </message>
</context>
<context>
    <name>gridwright::FileCommands</name>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message numerus="yes">
        <source>Saved. %Ln level(s) without a stored solution. Shift+F5 looks for solutions to keep.</source>
        <translation>
            <numerusform>已保存。%Ln 个关卡没有存入解法。按 Shift+F5 可查找并保留解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
</context>
<context>
    <name>gridwright::FixList</name>
    <message>
        <source>Suggest a Fix</source>
        <translation>建议修复方案</translation>
    </message>
    <message>
        <source>Look for one wall, box or goal to change</source>
        <translation>尝试只改动一面墙、一个箱子或一个目标</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Look no further</source>
        <translation>不再查找</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>已用时间</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>修复方案</translation>
    </message>
    <message>
        <source>No single edit was found that makes it solvable. Mend the marked squares by hand, or undo.</source>
        <translation>未找到只改一处就能使其有解的方案。请手动修改标出的格子，或撤销。</translation>
    </message>
    <message>
        <source>Point to preview, click to apply.</source>
        <translation>悬停可预览，单击可应用。</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>应用修复</translation>
    </message>
</context>
<context>
    <name>gridwright::GeneratorForm</name>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Watch a new maze grow. It replaces this one when the run ends.</source>
        <translation>观察新迷宫的生成过程。运行结束后它将替换当前迷宫。</translation>
    </message>
    <message>
        <source>Keep this maze&apos;s shape</source>
        <translation>保留当前迷宫的形状</translation>
    </message>
    <message>
        <source>Fill only the cells that the mask leaves. Islands are joined by short bridges.</source>
        <translation>只填充蒙版留下的格子。孤岛之间以短桥相连。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Finishing touches</source>
        <translation>后期处理</translation>
    </message>
    <message>
        <source>Braid, prune, or add rooms and corridors afterwards</source>
        <translation>生成后再成环、修剪，或添加房间和走廊</translation>
    </message>
    <message numerus="yes">
        <source>Finishing touches: %Ln in use</source>
        <translation>
            <numerusform>后期处理：已启用 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Tune this kind of dungeon</source>
        <translation>调整此类地牢的参数</translation>
    </message>
</context>
<context>
    <name>gridwright::GeneratorView</name>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Make levels, and add them after the current one</source>
        <translation>生成关卡，并添加到当前关卡之后</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop, and keep the levels that are finished</source>
        <translation>停止，并保留已完成的关卡</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱子数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>A twist is a straight line of pushes, or taking up another box. Difficulty is the fewest twists that solve the level.</source>
        <translation>沿直线连续推动一段，或换推另一个箱子，各算一次转折。难度即解开关卡所需的最少转折数。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s) to the collection.</source>
        <translation>
            <numerusform>已向关卡集添加 %Ln 个关卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>生成关卡</translation>
    </message>
    <message>
        <source>Fill my room</source>
        <translation>填充我的房间</translation>
    </message>
    <message>
        <source>Keep the walls of the current level, and place the boxes, the goals and the player</source>
        <translation>保留当前关卡的墙，并摆放箱子、目标和玩家</translation>
    </message>
    <message>
        <source>How many of the boxes start on goals</source>
        <translation>开局时有多少箱子位于目标上</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>On goals</source>
        <translation>在目标上</translation>
    </message>
</context>
<context>
    <name>gridwright::GridField</name>
    <message>
        <source>The shape of the cells</source>
        <translation>格子的形状</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>The number of floors</source>
        <translation>迷宫的层数</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>层数</translation>
    </message>
    <message numerus="yes">
        <source> floor(s)</source>
        <comment>after a number</comment>
        <translation>
            <numerusform> 层</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ImportDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open it as it is shown, in a new tab</source>
        <translation>按所示在新标签页中打开</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>导入“%1”</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Drop your corrections</source>
        <translation>放弃所做的更正</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close this dialog, and open nothing</source>
        <translation>关闭此对话框，不打开任何内容</translation>
    </message>
    <message>
        <source>Click a symbol to say what it stands for. The wheel zooms.</source>
        <translation>单击符号以指定它代表什么。滚轮可缩放。</translation>
    </message>
    <message>
        <source>Maze with thin walls</source>
        <translation>薄墙迷宫</translation>
    </message>
    <message>
        <source>Maze of tiles</source>
        <translation>图块迷宫</translation>
    </message>
    <message>
        <source>Sokoban level</source>
        <translation>推箱子关卡</translation>
    </message>
    <message>
        <source>What will open</source>
        <translation>将要打开的内容</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读作</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Click a cell to say what it is. Drag the corners to fit the grid, or press C and the arrow keys. The wheel zooms.</source>
        <translation>单击单元格以指明它是什么。拖动四角以对齐网格，或按 C 和方向键。滚轮可缩放。</translation>
    </message>
</context>
<context>
    <name>gridwright::Importer</name>
    <message>
        <source>Import It…</source>
        <translation>导入…</translation>
    </message>
</context>
<context>
    <name>gridwright::LevelCommands</name>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the previous level</source>
        <translation>转到上一关</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the next level</source>
        <translation>转到下一关</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>Add an empty level after this one</source>
        <translation>在此关卡之后添加空白关卡</translation>
    </message>
    <message>
        <source>&amp;Duplicate Level</source>
        <translation>创建关卡副本(&amp;D)</translation>
    </message>
    <message>
        <source>Add a copy of this level after it</source>
        <translation>在此关卡之后添加它的副本</translation>
    </message>
    <message>
        <source>De&amp;lete Level</source>
        <translation>删除关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Take this level out of the collection</source>
        <translation>从关卡集中删除此关卡</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Swap this level with the one before</source>
        <translation>将此关卡与上一关交换</translation>
    </message>
    <message>
        <source>Move Late&amp;r</source>
        <translation>后移(&amp;R)</translation>
    </message>
    <message>
        <source>Swap this level with the one after</source>
        <translation>将此关卡与下一关交换</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>创建关卡副本</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Tidy &amp;Walls</source>
        <translation>整理墙(&amp;W)</translation>
    </message>
    <message>
        <source>Remove the walls that touch no floor, and crop</source>
        <translation>移除不挨着地面的墙并裁剪</translation>
    </message>
    <message>
        <source>Tid&amp;y Walls of All Levels</source>
        <translation>整理所有关卡的墙(&amp;Y)</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Tidy Walls</source>
        <translation>整理墙</translation>
    </message>
</context>
<context>
    <name>gridwright::LevelStrip</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>gridwright::MainWindow</name>
    <message>
        <source>cell %1</source>
        <translation>格子 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Your progress cannot be saved. %1</source>
        <translation>无法保存你的进度。%1</translation>
    </message>
</context>
<context>
    <name>gridwright::MarblePanel</name>
    <message>
        <source>Next Maze</source>
        <translation>下一个迷宫</translation>
    </message>
    <message>
        <source>Roll through the maze of the next seed</source>
        <translation>在下一个种子的迷宫中滚动</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>On the gamepad, the stick rolls, A and B take lifts, Y restarts, and Start goes to the next maze.</source>
        <translation>手柄：摇杆滚动，A 和 B 乘升降台，Y 重新开始，Start 进入下一个迷宫。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Roll between walls</source>
        <translation>在墙壁之间滚动</translation>
    </message>
    <message>
        <source>Raised Paths</source>
        <translation>凸起的道路</translation>
    </message>
    <message>
        <source>Roll on paths that the marble can fall from</source>
        <translation>在可能掉落的道路上滚动</translation>
    </message>
    <message>
        <source>Roll to the flag with the arrow keys, or hold the left button where the marble should go. Page Up, Page Down or the right button takes a lift.</source>
        <translation>用方向键滚到旗子处，或在弹珠要去的位置按住左键。按 Page Up、Page Down 或右键乘升降台。</translation>
    </message>
    <message>
        <source>This is the maze of seed %1.</source>
        <translation>这是种子 %1 的迷宫。</translation>
    </message>
    <message>
        <source>R tries this maze again, and N goes to the next.</source>
        <translation>按 R 重玩此迷宫，按 N 进入下一个。</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>你的最佳成绩</translation>
    </message>
    <message>
        <source>You reached the goal</source>
        <translation>你到达了终点</translation>
    </message>
    <message>
        <source>The start is walled off from the goal.</source>
        <translation>起点与终点被墙隔开。</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>无路可通</translation>
    </message>
</context>
<context>
    <name>gridwright::MarbleView</name>
    <message>
        <source>Marble run</source>
        <translation>弹珠迷宫</translation>
    </message>
    <message>
        <source>Building the model…</source>
        <translation>正在构建模型…</translation>
    </message>
    <message>
        <source>%1, your best!</source>
        <translation>%1，你的最佳成绩！</translation>
    </message>
    <message>
        <source>Goal in %1</source>
        <translation>用时 %1 到达终点</translation>
    </message>
    <message>
        <source>Lift: Page Up or Page Down</source>
        <translation>升降台：Page Up 或 Page Down</translation>
    </message>
    <message>
        <source>Lift: Page Up</source>
        <translation>升降台：Page Up</translation>
    </message>
    <message>
        <source>Lift: Page Down</source>
        <translation>升降台：Page Down</translation>
    </message>
</context>
<context>
    <name>gridwright::MazeDrawMode</name>
    <message>
        <source>Fill with Walls</source>
        <translation>用墙填满</translation>
    </message>
    <message>
        <source>Close everything, ready to be carved</source>
        <translation>全部封闭，以便打通通道</translation>
    </message>
    <message>
        <source>Clear Walls</source>
        <translation>清除墙</translation>
    </message>
    <message>
        <source>Remove every inner wall</source>
        <translation>拆除所有内墙</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁边</translation>
    </message>
    <message>
        <source>Cut away the masked or solid rows and columns at the edges</source>
        <translation>裁掉边缘被蒙版挖去或全是墙的行和列</translation>
    </message>
    <message>
        <source>Add Outer Walls</source>
        <translation>添加外墙</translation>
    </message>
    <message>
        <source>Add a wall wherever floor touches the edge</source>
        <translation>在地板接触边缘之处加墙</translation>
    </message>
    <message>
        <source>Convert to Tiles</source>
        <translation>转换为图块</translation>
    </message>
    <message>
        <source>Turn thin walls into solid tiles</source>
        <translation>将薄墙转换为实心图块</translation>
    </message>
    <message>
        <source>This cuts cells off at the right or the bottom.</source>
        <translation>这会裁掉右侧或底部的格子。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>What it costs to enter a cell that the Terrain tool paints. Plain floor costs 1.</source>
        <translation>进入地形工具所绘格子的代价。普通地板的代价为 1。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>更改网格</translation>
    </message>
    <message>
        <source>Cells of a new shape start blank. Undo brings the old maze back.</source>
        <translation>更换形状后，格子将是空白的。撤销即可恢复原来的迷宫。</translation>
    </message>
    <message>
        <source>Generated by %1 with seed %2, then edited.</source>
        <translation>由“%1”生成，种子为 %2，之后经过编辑。</translation>
    </message>
    <message>
        <source>Generated by %1 with seed %2.</source>
        <translation>由“%1”生成，种子为 %2。</translation>
    </message>
    <message>
        <source>Working… Esc cancels.</source>
        <translation>正在处理… 按 Esc 取消。</translation>
    </message>
    <message>
        <source>Terrain cost</source>
        <translation>地形代价</translation>
    </message>
</context>
<context>
    <name>gridwright::MazePage</name>
    <message>
        <source>Test Solvability</source>
        <translation>测试可解性</translation>
    </message>
    <message>
        <source>Find a shortest route, or show that there is none</source>
        <translation>找出最短路径，或表明路径不存在</translation>
    </message>
    <message>
        <source>Generate a Maze or a Dungeon…</source>
        <translation>生成迷宫或地牢…</translation>
    </message>
    <message>
        <source>Choose an algorithm, and watch it make one</source>
        <translation>选择一种算法，观看它如何生成</translation>
    </message>
    <message>
        <source>Copy as Command Line</source>
        <translation>复制为命令行</translation>
    </message>
    <message>
        <source>Copy the call of gridwright-cli with this maze&apos;s size, algorithm and seed</source>
        <translation>复制带有此迷宫大小、算法和种子的 gridwright-cli 命令</translation>
    </message>
</context>
<context>
    <name>gridwright::MazePlayMode</name>
    <message>
        <source>Walk to the flag. A click or a drag nearby also moves, and Page Up and Page Down take stairs.</source>
        <translation>走到旗子处。也可在附近单击或拖动来移动，按 Page Up 和 Page Down 上下楼梯。</translation>
    </message>
    <message>
        <source>Fog of War</source>
        <translation>战争迷雾</translation>
    </message>
    <message>
        <source>Show only what the players have been near</source>
        <translation>只显示玩家走近过的地方</translation>
    </message>
    <message>
        <source>Follow in Large Mazes</source>
        <translation>在大迷宫中跟随</translation>
    </message>
    <message>
        <source>Zoom in, and keep the players in view</source>
        <translation>放大视图，并让玩家始终可见</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Walk the maze alone, against the clock</source>
        <translation>独自计时走迷宫</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Race a friend or an algorithm</source>
        <translation>与朋友或算法比赛</translation>
    </message>
    <message>
        <source>Both start equally far from the flag. E and Q take stairs for player 1, and Page Up and Page Down for player 2.</source>
        <translation>双方的起点与旗子等距。玩家 1 用 E 和 Q 上下楼梯，玩家 2 用 Page Up 和 Page Down。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>%Ln 步，已是最少</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>无路可通</translation>
    </message>
    <message>
        <source>The start is walled off from the goal.</source>
        <translation>起点与终点被墙隔开。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>弹珠</translation>
    </message>
    <message>
        <source>Roll a marble through the maze in 3D</source>
        <translation>在 3D 迷宫中滚动弹珠</translation>
    </message>
</context>
<context>
    <name>gridwright::MazeShaping</name>
    <message>
        <source>Remove Mask</source>
        <translation>移除蒙版</translation>
    </message>
    <message>
        <source>Put back every cell that was cut out</source>
        <translation>恢复所有被挖去的格子</translation>
    </message>
    <message>
        <source>Shape from Words…</source>
        <translation>用文字生成形状…</translation>
    </message>
    <message>
        <source>Mask the maze so that it spells something</source>
        <translation>为迷宫加上蒙版，使其呈现文字的形状</translation>
    </message>
    <message>
        <source>Shape from a File…</source>
        <translation>用文件生成形状…</translation>
    </message>
    <message>
        <source>Mask the maze to the dark part of a picture, or to a drawing in text</source>
        <translation>以图片的深色部分或字符画作为迷宫的蒙版</translation>
    </message>
    <message>
        <source>Generate to a Difficulty…</source>
        <translation>按难度生成…</translation>
    </message>
    <message>
        <source>Replace the maze with one that is as hard as you say</source>
        <translation>用指定难度的迷宫替换当前迷宫</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Mask the maze to this shape</source>
        <translation>以此形状作为迷宫的蒙版</translation>
    </message>
    <message>
        <source>Built-in Shape</source>
        <translation>内置形状</translation>
    </message>
    <message>
        <source>Shape from Words</source>
        <translation>用文字生成形状</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Generating a maze then fills and joins the letters.</source>
        <translation>之后生成迷宫时，会填充并连接这些文字。</translation>
    </message>
    <message>
        <source>Shape from a File</source>
        <translation>用文件生成形状</translation>
    </message>
    <message>
        <source>Pictures and drawings (*.png *.jpg *.jpeg *.bmp *.gif *.svg *.txt);;All files (*)</source>
        <translation>图片和字符画 (*.png *.jpg *.jpeg *.bmp *.gif *.svg *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Generate to a Difficulty</source>
        <translation>按难度生成</translation>
    </message>
    <message>
        <source>Medium begins at %L1, hard at %L2, and expert at %L3.
The size changes to suit, unless the maze has a mask.</source>
        <translation>中等从 %L1 起，困难从 %L2 起，专家从 %L3 起。
除非迷宫有蒙版，否则尺寸会相应调整。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. No nearer one was found. For a shape of another size, remove the mask, resize, and shape it again.</source>
        <translation>%1。未找到更接近的迷宫。若要改变形状的大小，请移除蒙版、调整尺寸后重新设置形状。</translation>
    </message>
</context>
<context>
    <name>gridwright::MazeWatchMode</name>
    <message>
        <source>Waiting for the end of the run.</source>
        <translation>正在等待运行结束。</translation>
    </message>
    <message>
        <source>This replaces your maze when the run ends. Cancel keeps the old one.</source>
        <translation>运行结束后将替换你的迷宫。取消可保留原来的迷宫。</translation>
    </message>
    <message>
        <source>Demo. Esc goes back to your maze.</source>
        <translation>正在演示。按 Esc 返回你的迷宫。</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Generated. Undo brings the old maze back.</source>
        <translation>已生成。撤销即可恢复原来的迷宫。</translation>
    </message>
    <message>
        <source>The run ended without touching that cell again.</source>
        <translation>运行已结束，没有再访问该格。</translation>
    </message>
    <message>
        <source>%1 is chosen. Play or step to run it.</source>
        <translation>已选择 %1。播放或单步即可运行。</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>This scene uses an algorithm of your own. Play or step to run it.</source>
        <translation>这个场景使用你自己的算法。播放或单步即可运行它。</translation>
    </message>
    <message>
        <source>Drag the start or the goal, and the route follows. During a run, point at a cell for its numbers, or click it to run until it is touched.</source>
        <translation>拖动起点或终点，路径会随之变化。运行时，指向格子可查看它的数值，点击则运行到它被触及为止。</translation>
    </message>
</context>
<context>
    <name>gridwright::MazeWatchPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Drop this run, and show the maze as it is</source>
        <translation>放弃本次运行，显示迷宫现有的样子</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Watch a maze being made</source>
        <translation>观察迷宫的生成过程</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Watch this maze being solved</source>
        <translation>观察此迷宫的求解过程</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>See what this maze is like</source>
        <translation>查看此迷宫的特征</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>扩展了 %Ln 格</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, cost %2, %3</source>
        <translation>%1，代价 %2，%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Solved by %1</source>
        <translation>已解出，%1</translation>
    </message>
    <message>
        <source>Wall that it has seen or marked</source>
        <translation>它见过或标记的墙</translation>
    </message>
    <message>
        <source>Marked, but not there</source>
        <translation>已标记，但并不存在</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>没有答案</translation>
    </message>
    <message>
        <source>Legal, but not the cheapest</source>
        <translation>合法，但代价不是最低</translation>
    </message>
    <message>
        <source>%1, %2, score %3. %4</source>
        <translation>%1，%2，得分 %3。%4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>转向 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. The cheapest route costs %2.</source>
        <translation>%1。最低代价为 %2。</translation>
    </message>
    <message>
        <source>Use This Maze</source>
        <translation>使用这个迷宫</translation>
    </message>
    <message>
        <source>Put it in the place of the maze that your scenes use</source>
        <translation>用它替换你的场景所用的迷宫</translation>
    </message>
</context>
<context>
    <name>gridwright::ModelForm</name>
    <message>
        <source>Your Own Tiles</source>
        <translation>你自己的图块</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Raised paths</source>
        <translation>凸起的道路</translation>
    </message>
    <message>
        <source>In cells. Under another floor, walls reach up to it.</source>
        <translation>以格为单位。上方还有楼层时，墙壁会一直顶到该层。</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>以格为单位</translation>
    </message>
    <message>
        <source>A folder of your own pieces: end.glb, bend.glb and so on</source>
        <translation>存放你自己部件的文件夹：end.glb、bend.glb 等</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>墙高</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>墙厚</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
</context>
<context>
    <name>gridwright::ModelPane</name>
    <message>
        <source>Route</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Show a cheapest route</source>
        <translation>显示一条代价最低的路径</translation>
    </message>
    <message>
        <source>Floor on show</source>
        <translation>显示的楼层</translation>
    </message>
    <message>
        <source>Drag to turn it, use the wheel to zoom, and the right button to pan. A double click fits it.</source>
        <translation>拖动可旋转，滚轮可缩放，右键可平移。双击可适应窗口。</translation>
    </message>
    <message>
        <source>Style and Tiles</source>
        <translation>样式和图块</translation>
    </message>
    <message>
        <source>Set the look of the model, here, for the marble and in exports</source>
        <translation>设置模型的外观，用于此处、弹珠和导出</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>所有楼层</translation>
    </message>
</context>
<context>
    <name>gridwright::ModelView</name>
    <message>
        <source>Building the model…</source>
        <translation>正在构建模型…</translation>
    </message>
</context>
<context>
    <name>gridwright::NarrationBar</name>
    <message>
        <source>Skip backtracking</source>
        <translation>跳过回溯</translation>
    </message>
    <message>
        <source>Pass over the steps that only retreat, or that change nothing</source>
        <translation>跳过只是后退或没有任何改变的步骤</translation>
    </message>
    <message>
        <source>No step has been taken yet.</source>
        <translation>尚未执行任何步骤。</translation>
    </message>
    <message>
        <source>Whole expansions</source>
        <translation>整次扩展</translation>
    </message>
    <message>
        <source>Make one step of taking a cell and looking at all its neighbours</source>
        <translation>把取出一个格子并查看其所有邻格算作一步</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>向学生提问</translation>
    </message>
    <message>
        <source>Stop before each choice, and take a click on what comes next</source>
        <translation>每次选择前停下，等待点击下一个</translation>
    </message>
</context>
<context>
    <name>gridwright::NotesForm</name>
    <message>
        <source>Notes on this level</source>
        <translation>关卡备注</translation>
    </message>
    <message>
        <source>Collection title</source>
        <translation>关卡集标题</translation>
    </message>
    <message>
        <source>Its author</source>
        <translation>关卡集作者</translation>
    </message>
    <message>
        <source>Notes on the collection</source>
        <translation>关卡集备注</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>当前关卡</translation>
    </message>
    <message>
        <source>The whole collection</source>
        <translation>整个关卡集</translation>
    </message>
</context>
<context>
    <name>gridwright::NoticeBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dismiss this message</source>
        <translation>关闭此消息</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>停止此任务</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Open this work as it was last autosaved</source>
        <translation>打开上次自动保存的内容</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>Delete what was autosaved</source>
        <translation>删除自动保存的内容</translation>
    </message>
    <message>
        <source>Deal with this problem</source>
        <translation>处理此问题</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Compare the reading with its source, and change it</source>
        <translation>将读取结果与来源对照，并加以更改</translation>
    </message>
</context>
<context>
    <name>gridwright::OpenActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open the Sokoban files in a folder as one collection</source>
        <translation>将文件夹中的推箱子文件作为一个关卡集打开</translation>
    </message>
    <message>
        <source>Open the Clip&amp;board</source>
        <translation>打开剪贴板(&amp;B)</translation>
    </message>
    <message>
        <source>Open the Starter Le&amp;vels</source>
        <translation>打开入门关卡(&amp;V)</translation>
    </message>
    <message>
        <source>Play 30 Sokoban levels, from easy to hard</source>
        <translation>游玩 30 个由易到难的推箱子关卡</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding…</source>
        <translation>以指定编码重新打开(&amp;E)…</translation>
    </message>
    <message>
        <source>Read this file again, in another encoding</source>
        <translation>以另一种编码重新读取该文件</translation>
    </message>
    <message>
        <source>Open a maze, Sokoban levels, or a picture of either</source>
        <translation>打开迷宫、推箱子关卡或它们的图片</translation>
    </message>
    <message>
        <source>Open a copied text or picture as a maze or as Sokoban levels, in a new tab</source>
        <translation>将复制的文本或图片作为迷宫或推箱子关卡在新标签页中打开</translation>
    </message>
    <message>
        <source>Change the &amp;Import…</source>
        <translation>更改导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Compare the reading with its source, and change it</source>
        <translation>将读取结果与来源对照，并加以更改</translation>
    </message>
</context>
<context>
    <name>gridwright::Opener</name>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Gridwright ended before this work was saved: %1</source>
        <translation>Gridwright 退出时，以下内容尚未保存：%1</translation>
    </message>
    <message>
        <source>“%1” cannot be autosaved, so a crash would lose its changes. %2</source>
        <translation>无法自动保存“%1”，若程序崩溃，更改将会丢失。%2</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>选择编码…</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
</context>
<context>
    <name>gridwright::OrbitView</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
</context>
<context>
    <name>gridwright::OutputView</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>What it prints appears here.</source>
        <translation>它的输出显示在这里。</translation>
    </message>
</context>
<context>
    <name>gridwright::PageForm</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>页边距</translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation>装订边</translation>
    </message>
    <message>
        <source>It is added to the margin at the spine</source>
        <translation>在书脊一侧加到页边距上</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source>Puzzles a page</source>
        <translation>每页谜题数</translation>
    </message>
    <message>
        <source>Answers a page</source>
        <translation>每页答案数</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>不含答案</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>扉页</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Say how hard each maze is</source>
        <translation>标注各迷宫的难度</translation>
    </message>
    <message>
        <source>A line for a name</source>
        <translation>填写姓名的横线</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Trim size</source>
        <translation>成品尺寸</translation>
    </message>
</context>
<context>
    <name>gridwright::PathfinderForm</name>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Watch the search for a route from the start to the goal</source>
        <translation>观察从起点到终点的寻路过程</translation>
    </message>
    <message>
        <source>When a route may cross the corner between two cells</source>
        <translation>何时允许路径斜穿两格之间的拐角</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜向移动</translation>
    </message>
    <message>
        <source>Itself, with the weight</source>
        <translation>与自身比较，权重为</translation>
    </message>
    <message>
        <source>Itself, with the heuristic</source>
        <translation>与自身比较，启发函数为</translation>
    </message>
    <message>
        <source>Itself, with the diagonals</source>
        <translation>与自身比较，斜向移动为</translation>
    </message>
    <message>
        <source>%1, diagonals: %2</source>
        <translation>%1，斜向：%2</translation>
    </message>
    <message>
        <source>%1, weight %2</source>
        <translation>%1，权重 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayControls</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warn When Lost</source>
        <translation>死局时警告</translation>
    </message>
    <message>
        <source>Say so when a push has made the level unsolvable</source>
        <translation>某次推动使关卡无解时给出警告</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>逆推</translation>
    </message>
    <message>
        <source>Start from the solved level, and pull the boxes back</source>
        <translation>从完成状态开始，把箱子拉回原位</translation>
    </message>
    <message>
        <source>&amp;Copy Moves</source>
        <translation>复制步骤(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the moves so far, as LURD text</source>
        <translation>将目前的步骤复制为 LURD 文本</translation>
    </message>
    <message>
        <source>&amp;Paste Moves</source>
        <translation>粘贴步骤(&amp;P)</translation>
    </message>
    <message>
        <source>Play LURD text from the clipboard</source>
        <translation>执行剪贴板中的 LURD 文本</translation>
    </message>
    <message>
        <source>Move history</source>
        <translation>移动历史</translation>
    </message>
    <message>
        <source>Drag to go back and forth through your moves</source>
        <translation>拖动以前后浏览走过的步骤</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Show which box to move next. Ask again to have it moved.</source>
        <translation>显示下一步该移动哪个箱子。再问一次就替你移动。</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayMode</name>
    <message>
        <source>Undo Move</source>
        <translation>撤销移动</translation>
    </message>
    <message>
        <source>Take the last move back</source>
        <translation>撤销上一步移动</translation>
    </message>
    <message>
        <source>Redo Move</source>
        <translation>重做移动</translation>
    </message>
    <message>
        <source>Make an undone move again</source>
        <translation>重做已撤销的移动</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>回到初始状态</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Go on to the next level (Enter)</source>
        <translation>进入下一关（Enter）</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>%1 The arrow keys move, Backspace undoes, and R restarts.</source>
        <translation>%1按方向键移动，Backspace 撤销，R 重新开始。</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>尚不能游玩</translation>
    </message>
    <message>
        <source>Solved, and kept as a best</source>
        <translation>已过关，并存为最佳解法</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>恭喜过关</translation>
    </message>
    <message>
        <source>Solved! %1</source>
        <translation>过关！%1</translation>
    </message>
</context>
<context>
    <name>gridwright::PlaybackBar</name>
    <message>
        <source>Drag to any step</source>
        <translation>拖动到任意一步</translation>
    </message>
    <message>
        <source>To Start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Go one step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play Backwards</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Go one step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>To End</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>即时</translation>
    </message>
    <message>
        <source>%L1/s</source>
        <translation>%L1 步/秒</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>加快播放速度</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>减慢播放速度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%L1 / %L2+</source>
        <extracomment>A step, and the number of steps so far in a run that is still growing.</extracomment>
        <translation>%L1 / %L2+</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>gridwright::Presentation</name>
    <message>
        <source>P&amp;resent</source>
        <translation>演示模式(&amp;R)</translation>
    </message>
    <message>
        <source>Fill the screen with the board and large text, for a class</source>
        <translation>用盘面和大号文字铺满屏幕，供课堂使用</translation>
    </message>
    <message>
        <source>L&amp;arger Text</source>
        <translation>放大文字(&amp;A)</translation>
    </message>
    <message>
        <source>Enlarge the pseudocode and the narration</source>
        <translation>放大伪代码和解说</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
        <source>Shrink the pseudocode and the narration</source>
        <translation>缩小伪代码和解说</translation>
    </message>
    <message>
        <source>More menus</source>
        <translation>更多菜单</translation>
    </message>
</context>
<context>
    <name>gridwright::ProgramViews</name>
    <message>
        <source>Press Reset Here</source>
        <translation>在此处按复位</translation>
    </message>
    <message>
        <source>Run the program again, and answer its wasReset with true from this step on</source>
        <translation>重新运行程序，并从这一步起对 wasReset 回答 true</translation>
    </message>
</context>
<context>
    <name>gridwright::PropertiesForm</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Extend or cut the board at the right and the bottom</source>
        <translation>在右侧和底部扩展或裁切盘面</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Edit Properties</source>
        <translation>编辑属性</translation>
    </message>
</context>
<context>
    <name>gridwright::PseudocodeView</name>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleList</name>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>无路径</translation>
    </message>
    <message>
        <source>Puzzles, each with its difficulty</source>
        <translation>谜题及其难度</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Move this puzzle towards the front</source>
        <translation>将此谜题往前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Move this puzzle towards the back</source>
        <translation>将此谜题往后移</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Make another maze of the same shape and difficulty</source>
        <translation>生成形状和难度相同的另一个迷宫</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>Put a file of your own in this place</source>
        <translation>在此位置放入你自己的文件</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take the selected puzzles out</source>
        <translation>移除所选谜题</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Order the mazes from easy to hard</source>
        <translation>将迷宫从易到难排序</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last change to the puzzles</source>
        <translation>撤销对谜题的上一次更改</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Its cells are %1 mm wide</source>
        <translation>格子宽 %1 毫米</translation>
    </message>
</context>
<context>
    <name>gridwright::RacePanel</name>
    <message>
        <source>Count down, and race to the flag (Enter)</source>
        <translation>倒计时后冲向旗子（Enter）</translation>
    </message>
    <message>
        <source>W, A, S and D</source>
        <translation>W、A、S、D</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>出发！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>No race</source>
        <translation>无法竞速</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>A person at the keyboard, or an algorithm</source>
        <translation>用键盘操作的人，或一种算法</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>%1 的速度</translation>
    </message>
    <message>
        <source>How many cells it looks at, or walks to, in a second</source>
        <translation>每秒查看或走过的格数</translation>
    </message>
    <message>
        <source>Wins of %1</source>
        <translation>%1 的胜局数</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Start Race</source>
        <translation>开始竞速</translation>
    </message>
    <message>
        <source>Rematch in a New Maze</source>
        <translation>换个迷宫再赛</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Round %1. Time %2. Moves %3 to %4.</source>
        <translation>第 %1 局，用时 %2，步数 %3 比 %4。</translation>
    </message>
    <message>
        <source>The score is %1 to %2.</source>
        <translation>比分为 %1 比 %2。</translation>
    </message>
    <message>
        <source>%1 cannot find the goal.</source>
        <translation>%1 找不到终点。</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>已放弃</translation>
    </message>
    <message numerus="yes">
        <source> cell(s) a second</source>
        <comment>after a number</comment>
        <translation>
            <numerusform> 格/秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::RecipeForm</name>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Easiest</source>
        <translation>最易</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最难</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>These mazes are always round</source>
        <translation>这些迷宫总是圆形的</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Medium begins at %1, hard at %2, and expert at %3.</source>
        <translation>中等从 %1 起，困难从 %2 起，专家从 %3 起。</translation>
    </message>
</context>
<context>
    <name>gridwright::ResultsView</name>
    <message>
        <source>Solvers</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>A row for each solver</source>
        <translation>每个求解器一行</translation>
    </message>
    <message>
        <source>A row for each maze and solver</source>
        <translation>每个迷宫与求解器的组合一行</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>How the figures are spread</source>
        <translation>数值的分布</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的指标</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>合法</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>代价最低</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>时间（毫秒）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Median expanded</source>
        <translation>扩展数中位数</translation>
    </message>
    <message>
        <source>Median ms</source>
        <translation>毫秒中位数</translation>
    </message>
    <message>
        <source>First fault</source>
        <translation>首个错误</translation>
    </message>
    <message>
        <source>A route is not the cheapest.</source>
        <translation>有一条路径的代价不是最低。</translation>
    </message>
</context>
<context>
    <name>gridwright::RouteBadge</name>
    <message>
        <source>Not reachable</source>
        <translation>不可到达</translation>
    </message>
    <message numerus="yes">
        <source>The cheapest route has %Ln move(s) and costs %L1.</source>
        <translation>
            <numerusform>代价最低的路径有 %Ln 步，代价为 %L1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可到达</translation>
    </message>
    <message numerus="yes">
        <source>The shortest route has %Ln move(s).</source>
        <translation>
            <numerusform>最短路径有 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s) cut off from the start.</source>
        <translation>
            <numerusform>有 %Ln 个区域与起点不连通。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::RunSession</name>
    <message>
        <source>Generate Maze</source>
        <translation>生成迷宫</translation>
    </message>
</context>
<context>
    <name>gridwright::SavedGameList</name>
    <message>
        <source>Solutions and snapshots</source>
        <translation>解法和快照</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Keep this position as a snapshot</source>
        <translation>把此局面存为快照</translation>
    </message>
    <message>
        <source>Show the Solver&apos;s Solution</source>
        <translation>显示求解器的解法</translation>
    </message>
    <message>
        <source>List the solver&apos;s solution, with its moves and pushes</source>
        <translation>列出求解器的解法及其步数和推动数</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Rename, delete, or put in the file</source>
        <translation>重命名、删除或存入文件</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>载入</translation>
    </message>
    <message>
        <source>Go to the snapshot, or replay the solution</source>
        <translation>转到快照，或回放解法</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Give it another name</source>
        <translation>另取一个名称</translation>
    </message>
    <message>
        <source>Put in the File</source>
        <translation>存入文件</translation>
    </message>
    <message>
        <source>Store it with the level, to be saved with it</source>
        <translation>与关卡存在一起，随关卡保存</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Mine, in the file</source>
        <translation>我的，在文件中</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>The solver&apos;s</source>
        <translation>求解器的</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>These moves do not fit the level as it is now</source>
        <translation>这些走法不适用于现在的关卡</translation>
    </message>
    <message>
        <source>Moves / pushes</source>
        <translation>步数 / 推动数</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Delete Saved Game</source>
        <translation>删除存档</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>要永久删除吗？</translation>
    </message>
</context>
<context>
    <name>gridwright::SavingsTable</name>
    <message>
        <source>How many positions each search needs. A plus means that it stopped at its limit.</source>
        <translation>每种搜索需要多少局面。加号表示它达到上限而停止。</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面数</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>不用规则</translation>
    </message>
    <message>
        <source>Dead squares</source>
        <translation>死格</translation>
    </message>
    <message>
        <source>Frozen boxes</source>
        <translation>卡死的箱子</translation>
    </message>
    <message>
        <source>Both rules</source>
        <translation>两条规则</translation>
    </message>
    <message>
        <source>The checker</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>BFS</source>
        <translation>BFS</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
</context>
<context>
    <name>gridwright::SceneBar</name>
    <message>
        <source>&amp;Previous Scene</source>
        <translation>上一个场景(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the scene before</source>
        <translation>转到上一个场景</translation>
    </message>
    <message>
        <source>&amp;Next Scene</source>
        <translation>下一个场景(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the next scene</source>
        <translation>转到下一个场景</translation>
    </message>
    <message>
        <source>&amp;Add Scene…</source>
        <translation>添加场景(&amp;A)…</translation>
    </message>
    <message>
        <source>Keep this moment in the maze&apos;s file, for a lecture</source>
        <translation>把这一刻保存在迷宫文件中，供讲课使用</translation>
    </message>
    <message>
        <source>&amp;Scenes</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Add, change or delete scenes</source>
        <translation>添加、更改或删除场景</translation>
    </message>
    <message>
        <source>Rename Scene</source>
        <translation>重命名场景</translation>
    </message>
    <message>
        <source>Update Scene</source>
        <translation>更新场景</translation>
    </message>
    <message>
        <source>Delete Scene</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>&amp;Update Scene</source>
        <translation>更新场景(&amp;U)</translation>
    </message>
    <message>
        <source>Put this moment in the scene&apos;s place</source>
        <translation>用这一刻替换该场景</translation>
    </message>
    <message>
        <source>Name and &amp;Caption…</source>
        <translation>名称和说明(&amp;C)…</translation>
    </message>
    <message>
        <source>Change the scene&apos;s texts</source>
        <translation>更改场景的文字</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Swap it with the scene before</source>
        <translation>与上一个场景交换</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>后移(&amp;L)</translation>
    </message>
    <message>
        <source>Swap it with the next scene</source>
        <translation>与下一个场景交换</translation>
    </message>
    <message>
        <source>&amp;Delete Scene</source>
        <translation>删除场景(&amp;D)</translation>
    </message>
    <message>
        <source>Take the scene out. Undo brings it back.</source>
        <translation>移除该场景。撤销可以恢复。</translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>Move Scene</source>
        <translation>移动场景</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scene(s)</source>
        <translation>
            <numerusform>%Ln 个场景</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::SearchView</name>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>All strategies, taking turns</source>
        <translation>轮流使用所有策略</translation>
    </message>
    <message>
        <source>A box here is lost</source>
        <translation>箱子到此即死锁</translation>
    </message>
    <message>
        <source>Order of packing</source>
        <translation>归位顺序</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>搜索过程</translation>
    </message>
    <message>
        <source>Step or play to see the positions that it tries. After the first 500 they are sampled.</source>
        <translation>单步执行或播放，查看它尝试的局面。前 500 个之后改为抽样显示。</translation>
    </message>
    <message>
        <source>Drop pushes onto dead squares</source>
        <translation>丢弃推到死格的推动</translation>
    </message>
    <message>
        <source>A box on a dead square can reach no goal</source>
        <translation>死格上的箱子到不了任何目标</translation>
    </message>
    <message>
        <source>Drop pushes that freeze a box</source>
        <translation>丢弃使箱子卡死的推动</translation>
    </message>
    <message>
        <source>A frozen box is held by walls and other boxes for good</source>
        <translation>卡死的箱子被墙和其他箱子永远挡住</translation>
    </message>
    <message>
        <source>Textbook breadth-first</source>
        <translation>教科书式广度优先</translation>
    </message>
    <message>
        <source>Textbook A*</source>
        <translation>教科书式 A*</translation>
    </message>
    <message>
        <source>Step or play to see every push that it tries. A long search is sampled.</source>
        <translation>单步或播放，查看它尝试的每次推动。较长的搜索只显示抽样。</translation>
    </message>
</context>
<context>
    <name>gridwright::SeedField</name>
    <message>
        <source>The same seed always gives the same result</source>
        <translation>种子相同，结果就一定相同</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Generate with a new random seed</source>
        <translation>用新的随机种子生成</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>gridwright::ShortcutSheet</name>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle button, Shift+arrows</source>
        <translation>中键、Shift+方向键</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Left button, Space</source>
        <translation>左键、空格</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Right button, Shift+Space</source>
        <translation>右键、Shift+空格</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Start or end a stroke</source>
        <translation>开始或结束笔画</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Run until a cell is touched</source>
        <translation>运行到某一格</translation>
    </message>
    <message>
        <source>Click it</source>
        <translation>单击该格</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Arrows, or click</source>
        <translation>方向键或单击</translation>
    </message>
    <message>
        <source>Take stairs</source>
        <translation>上下楼梯</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>按键与鼠标</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Sokoban levels</source>
        <translation>推箱子关卡</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Step, in Present</source>
        <translation>单步（演示模式）</translation>
    </message>
    <message>
        <source>Change scene, in Present</source>
        <translation>切换场景（演示模式）</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下</translation>
    </message>
</context>
<context>
    <name>gridwright::SizeField</name>
    <message>
        <source>Width in cells</source>
        <translation>宽度（格）</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>高度（格）</translation>
    </message>
</context>
<context>
    <name>gridwright::SkinCommands</name>
    <message>
        <source>&amp;Load Skin…</source>
        <translation>加载皮肤(&amp;L)…</translation>
    </message>
    <message>
        <source>Draw Sokoban levels with a sprite sheet</source>
        <translation>用精灵图绘制推箱子关卡</translation>
    </message>
    <message>
        <source>&amp;Built-in Art</source>
        <translation>内置皮肤(&amp;B)</translation>
    </message>
    <message>
        <source>Go back to Gridwright&apos;s own art</source>
        <translation>恢复使用 Gridwright 自带的皮肤</translation>
    </message>
    <message>
        <source>Load Skin</source>
        <translation>加载皮肤</translation>
    </message>
    <message>
        <source>Skins (*.png *.bmp);;All files (*)</source>
        <translation>皮肤 (*.png *.bmp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Cannot use the skin. %1</source>
        <translation>无法使用此皮肤。%1</translation>
    </message>
    <message>
        <source>&amp;Columns in the Sheet</source>
        <translation>图片的列数(&amp;C)</translation>
    </message>
    <message>
        <source>Cut the sheet into this many columns of tiles</source>
        <translation>将图片切分为这么多列图块</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanDocument</name>
    <message>
        <source>Keep Solution</source>
        <translation>保留解法</translation>
    </message>
    <message>
        <source>Keep Solutions</source>
        <translation>保留解法</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>删除关卡</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanDrawMode</name>
    <message>
        <source>Automatic Outer Walls</source>
        <translation>自动外墙</translation>
    </message>
    <message>
        <source>Keep a wall round the floor, wherever you paint it</source>
        <translation>无论在哪里绘制地板，都自动用墙围住</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁边</translation>
    </message>
    <message>
        <source>Cut away the empty rows and columns at the edges</source>
        <translation>裁掉边缘的空行和空列</translation>
    </message>
    <message>
        <source>Add Outer Walls</source>
        <translation>添加外墙</translation>
    </message>
    <message>
        <source>Close every leak, and wall in any pieces that stand in the open</source>
        <translation>封闭所有缺口，并用墙围住露在外面的元素</translation>
    </message>
    <message>
        <source>Copy for the Web</source>
        <translation>复制为网络格式</translation>
    </message>
    <message>
        <source>Copy the board with dashes for floor, which no forum or chat can squeeze</source>
        <translation>复制盘面并用短横线表示地板，以免论坛或聊天软件合并空格</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message numerus="yes">
        <source>This cuts off the %Ln marked square(s).</source>
        <translation>
            <numerusform>这会裁掉标出的 %Ln 个格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanPage</name>
    <message>
        <source>Suggest a &amp;Fix</source>
        <translation>建议修复方案(&amp;F)</translation>
    </message>
    <message>
        <source>Look for one wall, box or goal to change</source>
        <translation>尝试只改动一面墙、一个箱子或一个目标</translation>
    </message>
    <message>
        <source>&amp;Keep the Solution</source>
        <translation>保留解法(&amp;K)</translation>
    </message>
    <message>
        <source>Store the solver&apos;s solution with the level</source>
        <translation>将求解器的解法存入关卡</translation>
    </message>
    <message>
        <source>&amp;Optimise</source>
        <translation>优化(&amp;O)</translation>
    </message>
    <message>
        <source>For &amp;Moves</source>
        <translation>按移动数(&amp;M)</translation>
    </message>
    <message>
        <source>Look for a solution with fewer moves</source>
        <translation>寻找移动数更少的解法</translation>
    </message>
    <message>
        <source>For &amp;Pushes</source>
        <translation>按推动数(&amp;P)</translation>
    </message>
    <message>
        <source>Look for a solution with fewer pushes</source>
        <translation>寻找推动数更少的解法</translation>
    </message>
    <message>
        <source>&amp;Table of Levels</source>
        <translation>关卡表(&amp;T)</translation>
    </message>
    <message>
        <source>List the levels with their verdicts</source>
        <translation>列出各关卡及其结论</translation>
    </message>
    <message>
        <source>&amp;Check All Levels</source>
        <translation>检查所有关卡(&amp;C)</translation>
    </message>
    <message>
        <source>Test every level, in the background</source>
        <translation>在后台测试所有关卡</translation>
    </message>
    <message>
        <source>&amp;Find Duplicates</source>
        <translation>查找重复(&amp;F)</translation>
    </message>
    <message>
        <source>Also those that are rotated or mirrored</source>
        <translation>包括经过旋转或镜像的关卡</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>关卡集(&amp;C)</translation>
    </message>
    <message>
        <source>%1, from the start</source>
        <translation>%1（自初始局面）</translation>
    </message>
    <message>
        <source>&amp;Make It Harder</source>
        <translation>加大难度(&amp;M)</translation>
    </message>
    <message>
        <source>List the edits that add the most twists</source>
        <translation>列出增加转折最多的改动</translation>
    </message>
    <message>
        <source>&amp;Optimise All Levels</source>
        <translation>优化所有关卡(&amp;O)</translation>
    </message>
    <message>
        <source>Look for fewer pushes on every level, and store what is gained</source>
        <translation>为每个关卡寻找更少的推动，并保存改进的解法</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanPlayMode</name>
    <message>
        <source>Push every box onto a goal. Click a square to walk there. Click a box and then a dot, or drag the box.</source>
        <translation>把所有箱子推到目标上。单击格子可走到该处。要推箱子，可先单击箱子再单击圆点，或直接拖动箱子。</translation>
    </message>
    <message>
        <source>The box cannot get there without another being moved.</source>
        <translation>不移动其他箱子，这个箱子就到不了那里。</translation>
    </message>
    <message>
        <source>The player cannot walk there.</source>
        <translation>搬运工走不到那里。</translation>
    </message>
    <message>
        <source>Cannot paste the moves: %1</source>
        <translation>无法粘贴步骤：%1</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>This level cannot be solved</source>
        <translation>此关卡无解</translation>
    </message>
    <message>
        <source>Lost: undo to go on</source>
        <translation>已成死局，请撤销后继续</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Looking for a way on from here.</source>
        <translation>正在寻找接下来的走法。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Take the framed box to the dotted frame. Ask again to see it done.</source>
        <translation>把框出的箱子移到虚线框处。再次请求可看演示。</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>没有提示</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>逆推</translation>
    </message>
    <message>
        <source>The boxes are back, but the player cannot walk to its start.</source>
        <translation>箱子已拉回原位，但搬运工走不到初始位置。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>Boxes left</source>
        <translation>剩余箱子</translation>
    </message>
    <message>
        <source>Pulls</source>
        <translation>拉动</translation>
    </message>
    <message>
        <source>Pull every box onto a mark, by mouse or with Ctrl and an arrow.</source>
        <translation>用鼠标或 Ctrl 加方向键，把每个箱子拉到标记上。</translation>
    </message>
    <message>
        <source>Before loading</source>
        <translation>载入之前</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln push(es)</source>
        <translation>
            <numerusform>推动 %Ln 次后</numerusform>
        </translation>
    </message>
    <message>
        <source>No way back from here</source>
        <translation>从这里回不去了</translation>
    </message>
    <message>
        <source>Click another part of the floor to begin there.</source>
        <translation>单击地面的另一处，从那里开始。</translation>
    </message>
    <message>
        <source>Before the first pull, you may click anywhere to begin there.</source>
        <translation>第一次拉动之前，可以单击任意位置从那里开始。</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanWatchMode</name>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>The moves: left, up, right and down, with pushes in capitals</source>
        <translation>步骤：l、u、r、d 表示左、上、右、下，大写表示推动</translation>
    </message>
    <message>
        <source>Watch the Solution</source>
        <translation>观察解法</translation>
    </message>
    <message>
        <source>Replay the solution move by move</source>
        <translation>逐步回放解法</translation>
    </message>
    <message>
        <source>Watch the Search</source>
        <translation>观察搜索</translation>
    </message>
    <message>
        <source>Step through the positions that the checker tries</source>
        <translation>逐个查看检查器尝试的局面</translation>
    </message>
    <message>
        <source>Watch the Generator</source>
        <translation>观察生成器</translation>
    </message>
    <message>
        <source>Make new levels, and step through their drafts</source>
        <translation>生成新关卡，并逐个查看其草稿</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
</context>
<context>
    <name>gridwright::SolutionOptimiser</name>
    <message>
        <source>So far: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>Shortened from %1 to %2.</source>
        <translation>已从“%1”缩短为“%2”。</translation>
    </message>
    <message>
        <source>Found nothing shorter than %1.</source>
        <translation>未找到比“%1”更短的解法。</translation>
    </message>
</context>
<context>
    <name>gridwright::SolutionsPanel</name>
    <message>
        <source>Time used</source>
        <translation>已用时间</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop, and keep what has been gained</source>
        <translation>停止，并保留已有的改进</translation>
    </message>
    <message>
        <source>Moves / pushes. Click to replay it.</source>
        <translation>移动数 / 推动数。单击可回放。</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Look for a shorter solution, and keep it with the level</source>
        <translation>寻找更短的解法，并存入关卡</translation>
    </message>
    <message>
        <source>By moves</source>
        <translation>按移动数</translation>
    </message>
    <message>
        <source>By pushes</source>
        <translation>按推动数</translation>
    </message>
    <message>
        <source>Best solutions</source>
        <translation>最佳解法</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>gridwright::SolvabilityCheck</name>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Solvable: %1</source>
        <translation>有解：%1</translation>
    </message>
</context>
<context>
    <name>gridwright::SourceView</name>
    <message>
        <source>The source and its reading</source>
        <translation>来源及其读取结果</translation>
    </message>
</context>
<context>
    <name>gridwright::SpreadView</name>
    <message>
        <source>Previous Pages</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>往前翻</translation>
    </message>
    <message>
        <source>Next Pages</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Turn the page</source>
        <translation>往后翻</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>第 %1、%2 页，共 %3 页</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>gridwright::StepExport</name>
    <message>
        <source>Export This Step</source>
        <translation>导出这一步</translation>
    </message>
    <message>
        <source>The name of a step&apos;s picture must end in .png or .svg.</source>
        <translation>步骤图片的名称必须以 .png 或 .svg 结尾。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
</context>
<context>
    <name>gridwright::VariableList</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Tick it to show its cells on the board</source>
        <translation>勾选后在盘面上显示其格子</translation>
    </message>
    <message>
        <source>list of %L1</source>
        <translation>列表（%L1 项）</translation>
    </message>
    <message>
        <source>queue of %L1</source>
        <translation>队列（%L1 项）</translation>
    </message>
    <message>
        <source>heap of %L1</source>
        <translation>堆（%L1 项）</translation>
    </message>
    <message>
        <source>set of %L1</source>
        <translation>集合（%L1 项）</translation>
    </message>
    <message>
        <source>dict of %L1</source>
        <translation>字典（%L1 项）</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictCard</name>
    <message>
        <source>The answer will appear here.</source>
        <translation>结果将显示在这里。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictPanel</name>
    <message>
        <source>Test Solvability</source>
        <translation>测试可解性</translation>
    </message>
    <message>
        <source>Solve this level, or prove that it cannot be solved</source>
        <translation>求解此关卡，或证明其无解</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>停止搜索</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>已用时间</translation>
    </message>
    <message>
        <source>The level may still be solvable. A longer time limit can tell.</source>
        <translation>此关卡仍可能有解。延长时限或许能得出结论。</translation>
    </message>
    <message>
        <source>Any solution</source>
        <translation>任意解法</translation>
    </message>
    <message>
        <source>Fewest pushes</source>
        <translation>最少推动</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少移动</translation>
    </message>
    <message>
        <source>Proving the fewest takes much longer than finding any solution</source>
        <translation>证明最优比找到任意解法要费时得多</translation>
    </message>
    <message>
        <source>After this long the answer is &quot;unknown&quot;</source>
        <translation>超过此时间，结论即为“未知”</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>寻找</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) in %1 s</source>
        <translation>
            <numerusform>%Ln 个局面，用时 %1 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>A box line is a straight run of pushes, and a box change is taking up a box. Twists are both together.</source>
        <translation>直推是沿直线连续推动一段，换箱是开始推一个箱子。转折是两者之和。</translation>
    </message>
    <message>
        <source>Show the shortest solution that has been found since</source>
        <translation>显示此后找到的最短解法</translation>
    </message>
    <message>
        <source>Shorter: %1</source>
        <translation>更短：%1</translation>
    </message>
</context>
<context>
    <name>gridwright::VersionList</name>
    <message>
        <source>Solvable versions</source>
        <translation>有解的版本</translation>
    </message>
    <message>
        <source>Each solvable state of this level. Click one to return to it.</source>
        <translation>此关卡每个有解的状态。单击即可回到该状态。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Return to Version %1</source>
        <translation>回到版本 %1</translation>
    </message>
</context>
<context>
    <name>gridwright::WelcomePage</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Watch an example</source>
        <translation>观察示例</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Open this example and watch it run</source>
        <translation>打开此示例并观察其运行</translation>
    </message>
    <message>
        <source>Go on with the level that you played last</source>
        <translation>继续你上次玩的关卡</translation>
    </message>
    <message>
        <source>Continue level %L1
%2</source>
        <translation>继续第 %L1 关
%2</translation>
    </message>
    <message>
        <source>Draw or import mazes and Sokoban levels. Watch algorithms at work, play, and publish.</source>
        <translation>绘制或导入迷宫和推箱子关卡。观察算法运行，亲自游玩，然后发布。</translation>
    </message>
</context>
<context>
    <name>gridwright::WhatIfView</name>
    <message>
        <source>Edits tried</source>
        <translation>已尝试的改动</translation>
    </message>
    <message>
        <source>Edits that make it harder</source>
        <translation>使它更难的改动</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>更难</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>更容易</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>无影响</translation>
    </message>
    <message>
        <source>What building or removing a wall on a square does. On a box or a goal: moving it by one square.</source>
        <translation>在某格建墙或拆墙的效果。对箱子或目标：把它移动一格的效果。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln twist(s)</source>
        <translation>
            <numerusform>%Ln 次转折</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (+%L2), %3</source>
        <translation>%1（+%L2），%3</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln 次推动</numerusform>
        </translation>
    </message>
    <message>
        <source>Point to preview, click to apply.</source>
        <translation>指向可预览，单击即应用。</translation>
    </message>
    <message>
        <source>This needs a level that can be solved.</source>
        <translation>这需要一个有解的关卡。</translation>
    </message>
    <message>
        <source>Waiting for the verdict…</source>
        <translation>正在等待结论…</translation>
    </message>
    <message>
        <source>Looking for edits that make it harder…</source>
        <translation>正在寻找使它更难的改动…</translation>
    </message>
    <message>
        <source>No edit was found that makes it harder. Try giving it more room.</source>
        <translation>未找到使它更难的改动。试着给它更多空间。</translation>
    </message>
    <message>
        <source>This level is too large to compare exactly.</source>
        <translation>此关卡太大，无法精确比较。</translation>
    </message>
    <message>
        <source>Make It Harder</source>
        <translation>加大难度</translation>
    </message>
</context>
<context>
    <name>gridwright::WhyView</name>
    <message>
        <source>Show the Closest Position</source>
        <translation>显示最接近的局面</translation>
    </message>
    <message>
        <source>The position with the most boxes on goals that can be reached</source>
        <translation>能到达的、目标上箱子最多的局面</translation>
    </message>
    <message>
        <source>Show Where They Part</source>
        <translation>显示分歧之处</translation>
    </message>
    <message>
        <source>The push at which the solver&apos;s solution leaves yours</source>
        <translation>求解器的解法与你的开始不同的那次推动</translation>
    </message>
    <message>
        <source>The solver beats your solution of %1. Is there a shortcut?</source>
        <translation>求解器胜过了你 %1的解法。有捷径吗？</translation>
    </message>
    <message>
        <source>The solver beats the stored solution of %1. Is there a shortcut?</source>
        <translation>求解器胜过了已存的 %1的解法。有捷径吗？</translation>
    </message>
    <message>
        <source>None of the stored moves solves the level as it is now.</source>
        <translation>已存的走法都解不开现在的关卡。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
</context>
<context>
    <name>gridwright::WindowActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>Edit the level</source>
        <translation>编辑关卡</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观察(&amp;W)</translation>
    </message>
    <message>
        <source>Step through algorithms and solutions</source>
        <translation>逐步查看算法和解法</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游玩(&amp;P)</translation>
    </message>
    <message>
        <source>Play the level yourself</source>
        <translation>亲自游玩此关卡</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Test Solvability</source>
        <translation>测试可解性(&amp;T)</translation>
    </message>
    <message>
        <source>Find out whether this level can be solved</source>
        <translation>判断此关卡是否有解</translation>
    </message>
    <message>
        <source>Main toolbar</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Take the last edit back</source>
        <translation>撤销上一次编辑</translation>
    </message>
    <message>
        <source>Make an undone edit again</source>
        <translation>重做已撤销的编辑</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
</context>
<context>
    <name>gridwright::WorklistView</name>
    <message>
        <source>Waiting entries</source>
        <translation>等待中的条目</translation>
    </message>
</context>
<context>
    <name>gridwright::Workspace</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Untitled maze</source>
        <translation>未命名迷宫</translation>
    </message>
    <message>
        <source>Untitled level</source>
        <translation>未命名关卡</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>关闭标签页</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor and algorithm studio for mazes and Sokoban levels.</source>
        <translation>迷宫与推箱子关卡的编辑器和算法工作室。</translation>
    </message>
    <message>
        <source>Files to open.</source>
        <translation>要打开的文件。</translation>
    </message>
</context>
</TS>
