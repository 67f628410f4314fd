<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Analysis</name>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln dead end</numerusform>
            <numerusform>%Ln dead ends</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln junction(s)</source>
        <translation>
            <numerusform>%Ln junction</numerusform>
            <numerusform>%Ln junctions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The furthest cell is %Ln move(s) from the start</source>
        <translation>
            <numerusform>The furthest cell is %Ln move from the start</numerusform>
            <numerusform>The furthest cell is %Ln moves from the start</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln separate region(s)</source>
        <translation>
            <numerusform>%Ln separate region</numerusform>
            <numerusform>%Ln separate regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln loop</numerusform>
            <numerusform>%Ln loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln cell</numerusform>
            <numerusform>%Ln cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choke point(s)</source>
        <translation>
            <numerusform>%Ln choke point</numerusform>
            <numerusform>%Ln choke points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest route takes %Ln move(s)</source>
        <translation>
            <numerusform>The longest route takes %Ln move</numerusform>
            <numerusform>The longest route takes %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest route takes at least %Ln move(s)</source>
        <translation>
            <numerusform>The longest route takes at least %Ln move</numerusform>
            <numerusform>The longest route takes at least %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CellFacts</name>
    <message numerus="yes">
        <source>Distance: %Ln move(s)</source>
        <translation>
            <numerusform>Distance: %Ln move</numerusform>
            <numerusform>Distance: %Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message numerus="yes">
        <source>%Ln box(es) walled off from the player.</source>
        <translation>
            <numerusform>This box is walled off from the player.</numerusform>
            <numerusform>These %Ln boxes are walled off from the player.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s) walled off from the player.</source>
        <translation>
            <numerusform>This goal is walled off from the player.</numerusform>
            <numerusform>These %Ln goals are walled off from the player.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) can never be pushed to a goal.</source>
        <translation>
            <numerusform>This box can never be pushed to a goal.</numerusform>
            <numerusform>These %Ln boxes can never be pushed to a goal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) frozen off the goals.</source>
        <translation>
            <numerusform>This box is frozen off a goal: it can never move again.</numerusform>
            <numerusform>These %Ln boxes are frozen off the goals: they can never move again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s) can never be filled along with the rest.</source>
        <translation>
            <numerusform>This goal can never be filled along with the rest.</numerusform>
            <numerusform>These %Ln goals can never be filled along with the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln position(s) tried, and every way on ends in a deadlock.</source>
        <translation>
            <numerusform>No first push is possible that does not end in a deadlock.</numerusform>
            <numerusform>All %Ln positions were tried, and every way on ends in a deadlock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every push of %Ln box(es) loses: it leaves a box where it can reach no goal.</source>
        <translation>
            <numerusform>Every push of this box loses: it leaves a box where it can reach no goal.</numerusform>
            <numerusform>Every push of these %Ln boxes loses: it leaves a box where it can reach no goal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln cell</numerusform>
            <numerusform>%Ln cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s)</source>
        <translation>
            <numerusform>%Ln passage</numerusform>
            <numerusform>%Ln passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln dead end</numerusform>
            <numerusform>%Ln dead ends</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s)</source>
        <translation>
            <numerusform>%Ln region</numerusform>
            <numerusform>%Ln regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln loop</numerusform>
            <numerusform>%Ln loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln box</numerusform>
            <numerusform>%Ln boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stored solution(s)</source>
        <translation>
            <numerusform>%Ln stored solution</numerusform>
            <numerusform>%Ln stored solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s)</source>
        <translation>
            <numerusform>%Ln position</numerusform>
            <numerusform>%Ln positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>%Ln cell expanded</numerusform>
            <numerusform>%Ln cells expanded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor(s)</source>
        <translation>
            <numerusform>%Ln floor</numerusform>
            <numerusform>%Ln floors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turn</numerusform>
            <numerusform>%Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. The shortest route has %Ln move(s).</source>
        <translation>
            <numerusform>%1. The shortest route has %Ln move.</numerusform>
            <numerusform>%1. The shortest route has %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Designer</name>
    <message numerus="yes">
        <source>%Ln twist(s)</source>
        <translation>
            <numerusform>%Ln twist</numerusform>
            <numerusform>%Ln twists</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cheapest route has %Ln move(s) and costs %1.</source>
        <translation>
            <numerusform>The cheapest route has %Ln move and costs %1.</numerusform>
            <numerusform>The cheapest route has %Ln moves and costs %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln character</numerusform>
            <numerusform>%Ln characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more warning(s).</source>
        <translation>
            <numerusform>And %Ln more warning.</numerusform>
            <numerusform>And %Ln more warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>%Ln Sokoban level(s)</source>
        <translation>
            <numerusform>%Ln Sokoban level</numerusform>
            <numerusform>%Ln Sokoban levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture has %Ln pixel(s) that are neither dark nor light. Those darker than middle grey became walls.</source>
        <translation>
            <numerusform>The picture has %Ln pixel that is neither dark nor light. Those darker than middle grey became walls.</numerusform>
            <numerusform>The picture has %Ln pixels that are neither dark nor light. Those darker than middle grey became walls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln more grid(s) after this one, which were left out.</source>
        <translation>
            <numerusform>It holds %Ln more grid after this one, which was left out.</numerusform>
            <numerusform>It holds %Ln more grids after this one, which were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>%Ln set(s) of joined cells</source>
        <translation>
            <numerusform>%Ln set of joined cells</numerusform>
            <numerusform>%Ln sets of joined cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>%Ln cell expanded</numerusform>
            <numerusform>%Ln cells expanded</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pathfinder</name>
    <message numerus="yes">
        <source>The start is walled off from the goal. It reaches only %Ln cell(s).</source>
        <translation>
            <numerusform>The start is walled off from the goal. It reaches only %Ln cell.</numerusform>
            <numerusform>The start is walled off from the goal. It reaches only %Ln cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rating</name>
    <message numerus="yes">
        <source>%Ln box line(s)</source>
        <translation>
            <numerusform>%Ln box line</numerusform>
            <numerusform>%Ln box lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box change(s)</source>
        <translation>
            <numerusform>%Ln box change</numerusform>
            <numerusform>%Ln box changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchTexts</name>
    <message numerus="yes">
        <source>%Ln push(es) from the start</source>
        <translation>
            <numerusform>%Ln push from the start</numerusform>
            <numerusform>%Ln pushes from the start</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved, in %Ln push(es). No solution has fewer.</source>
        <translation>
            <numerusform>Solved, in %Ln push. No solution has fewer.</numerusform>
            <numerusform>Solved, in %Ln pushes. No solution has fewer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sokoban</name>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln push</numerusform>
            <numerusform>%Ln pushes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln box</numerusform>
            <numerusform>%Ln boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s)</source>
        <translation>
            <numerusform>%Ln goal</numerusform>
            <numerusform>%Ln goals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln player(s). Keep only one: with more, the game is Multiban.</source>
        <translation>
            <numerusform>There is %Ln player. Keep only one: with more, the game is Multiban.</numerusform>
            <numerusform>There are %Ln players. Keep only one: with more, the game is Multiban.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::AlgorithmForm</name>
    <message numerus="yes">
        <source>With %Ln other(s)</source>
        <translation>
            <numerusform>With %Ln other</numerusform>
            <numerusform>With %Ln others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::AnalysisForm</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionCheck</name>
    <message numerus="yes">
        <source>%Ln duplicate(s).</source>
        <translation>
            <numerusform>%Ln duplicate.</numerusform>
            <numerusform>%Ln duplicates.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::FileCommands</name>
    <message numerus="yes">
        <source>Saved. %Ln level(s) without a stored solution. Shift+F5 looks for solutions to keep.</source>
        <translation>
            <numerusform>Saved. %Ln level without a stored solution. Shift+F5 looks for solutions to keep.</numerusform>
            <numerusform>Saved. %Ln levels without a stored solution. Shift+F5 looks for solutions to keep.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::GeneratorForm</name>
    <message numerus="yes">
        <source>Finishing touches: %Ln in use</source>
        <translation>
            <numerusform>Finishing touches: %Ln in use</numerusform>
            <numerusform>Finishing touches: %Ln in use</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::GeneratorView</name>
    <message numerus="yes">
        <source>Added %Ln level(s) to the collection.</source>
        <translation>
            <numerusform>Added %Ln level to the collection.</numerusform>
            <numerusform>Added %Ln levels to the collection.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::GridField</name>
    <message numerus="yes">
        <source> floor(s)</source>
        <comment>after a number</comment>
        <translation>
            <numerusform> floor</numerusform>
            <numerusform> floors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::MazePlayMode</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>%Ln move, the fewest possible</numerusform>
            <numerusform>%Ln moves, the fewest possible</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::MazeWatchPanel</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>%Ln cell expanded</numerusform>
            <numerusform>%Ln cells expanded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turn</numerusform>
            <numerusform>%Ln turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::RacePanel</name>
    <message numerus="yes">
        <source> cell(s) a second</source>
        <comment>after a number</comment>
        <translation>
            <numerusform> cell a second</numerusform>
            <numerusform> cells a second</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::RouteBadge</name>
    <message numerus="yes">
        <source>The cheapest route has %Ln move(s) and costs %L1.</source>
        <translation>
            <numerusform>The cheapest route has %Ln move and costs %L1.</numerusform>
            <numerusform>The cheapest route has %Ln moves and costs %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest route has %Ln move(s).</source>
        <translation>
            <numerusform>The shortest route has %Ln move.</numerusform>
            <numerusform>The shortest route has %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s) cut off from the start.</source>
        <translation>
            <numerusform>%Ln region cut off from the start.</numerusform>
            <numerusform>%Ln regions cut off from the start.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::SceneBar</name>
    <message numerus="yes">
        <source>%Ln scene(s)</source>
        <translation>
            <numerusform>%Ln scene</numerusform>
            <numerusform>%Ln scenes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanDrawMode</name>
    <message numerus="yes">
        <source>This cuts off the %Ln marked square(s).</source>
        <translation>
            <numerusform>This cuts off the marked square.</numerusform>
            <numerusform>This cuts off the %Ln marked squares.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanPlayMode</name>
    <message numerus="yes">
        <source>After %Ln push(es)</source>
        <translation>
            <numerusform>After %Ln push</numerusform>
            <numerusform>After %Ln pushes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictPanel</name>
    <message numerus="yes">
        <source>%Ln position(s) in %1 s</source>
        <translation>
            <numerusform>%Ln position in %1 s</numerusform>
            <numerusform>%Ln positions in %1 s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::WhatIfView</name>
    <message numerus="yes">
        <source>%Ln twist(s)</source>
        <translation>
            <numerusform>%Ln twist</numerusform>
            <numerusform>%Ln twists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln push</numerusform>
            <numerusform>%Ln pushes</numerusform>
        </translation>
    </message>
</context>
</TS>
