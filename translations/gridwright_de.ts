<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AlgorithmCommands</name>
    <message>
        <source>New Algorithm</source>
        <translation>Neuer Algorithmus</translation>
    </message>
    <message>
        <source>Python files</source>
        <translation>Python-Dateien</translation>
    </message>
    <message>
        <source>Open Algorithm</source>
        <translation>Algorithmus öffnen</translation>
    </message>
    <message>
        <source>Practice maze</source>
        <translation>Übungslabyrinth</translation>
    </message>
</context>
<context>
    <name>AlgorithmMenu</name>
    <message>
        <source>&amp;Algorithm</source>
        <translation>Alg&amp;orithmus</translation>
    </message>
    <message>
        <source>&amp;Generate Maze</source>
        <translation>Labyrinth &amp;erzeugen</translation>
    </message>
    <message>
        <source>Generate &amp;Dungeon</source>
        <translation>&amp;Dungeon erzeugen</translation>
    </message>
    <message>
        <source>Generate Sokoban &amp;Levels…</source>
        <translation>&amp;Sokoban-Level erzeugen…</translation>
    </message>
    <message>
        <source>Make new levels by size, boxes and difficulty</source>
        <translation>Neue Level nach Größe, Kisten und Schwierigkeit erzeugen</translation>
    </message>
    <message>
        <source>&amp;Solve Maze</source>
        <translation>Labyrinth &amp;lösen</translation>
    </message>
    <message>
        <source>D&amp;emo</source>
        <translation>De&amp;mo</translation>
    </message>
    <message>
        <source>Generate and solve one random maze after another, until Esc</source>
        <translation>Ein zufälliges Labyrinth nach dem anderen erzeugen und lösen, bis Esc gedrückt wird</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Stop the run or the search</source>
        <translation>Den Lauf oder die Suche abbrechen</translation>
    </message>
    <message>
        <source>&amp;New Algorithm…</source>
        <translation>&amp;Neuer Algorithmus…</translation>
    </message>
    <message>
        <source>Write a working Python file to start from, and open it in your editor</source>
        <translation>Eine lauffähige Python-Datei als Vorlage anlegen und in Ihrem Editor öffnen</translation>
    </message>
    <message>
        <source>&amp;Open Algorithm…</source>
        <translation>Algorithmus ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Run a Python file with solve(maze) or generate(grid), or a micromouse</source>
        <translation>Eine Python-Datei mit solve(maze) oder generate(grid) ausführen, oder eine Micromouse</translation>
    </message>
    <message>
        <source>Add a &amp;Program…</source>
        <translation>&amp;Programm hinzufügen…</translation>
    </message>
    <message>
        <source>Run a solver, a generator or a micromouse in any language</source>
        <translation>Einen Löser, einen Generator oder eine Micromouse in beliebiger Sprache ausführen</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>Run a copy that you may change</source>
        <translation>Eine Kopie ausführen, die Sie ändern dürfen</translation>
    </message>
    <message>
        <source>&amp;Your Own</source>
        <translation>Ei&amp;gene</translation>
    </message>
    <message>
        <source>E&amp;xperiment or Grade…</source>
        <translation>E&amp;xperimentieren oder bewerten…</translation>
    </message>
    <message>
        <source>Run many solvers on many mazes, or grade a folder of Python files</source>
        <translation>Viele Löser auf vielen Labyrinthen ausführen oder einen Ordner mit Python-Dateien bewerten</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln Sackgasse</numerusform>
            <numerusform>%Ln Sackgassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln junction(s)</source>
        <translation>
            <numerusform>%Ln Verzweigung</numerusform>
            <numerusform>%Ln Verzweigungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The maze has no start to measure from.</source>
        <translation>Das Labyrinth hat keinen Start, von dem aus gemessen werden kann.</translation>
    </message>
    <message numerus="yes">
        <source>The furthest cell is %Ln move(s) from the start</source>
        <translation>
            <numerusform>Die fernste Zelle liegt %Ln Zug vom Start entfernt</numerusform>
            <numerusform>Die fernste Zelle liegt %Ln Züge vom Start entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln separate region(s)</source>
        <translation>
            <numerusform>%Ln getrennter Bereich</numerusform>
            <numerusform>%Ln getrennte Bereiche</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, durch %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln Schleife</numerusform>
            <numerusform>%Ln Schleifen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln Zelle</numerusform>
            <numerusform>%Ln Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choke point(s)</source>
        <translation>
            <numerusform>%Ln Engstelle</numerusform>
            <numerusform>%Ln Engstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>The maze has no floor.</source>
        <translation>Das Labyrinth hat keinen Boden.</translation>
    </message>
    <message numerus="yes">
        <source>The longest route takes %Ln move(s)</source>
        <translation>
            <numerusform>Der längste Weg braucht %Ln Zug</numerusform>
            <numerusform>Der längste Weg braucht %Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest route takes at least %Ln move(s)</source>
        <translation>
            <numerusform>Der längste Weg braucht mindestens %Ln Zug</numerusform>
            <numerusform>Der längste Weg braucht mindestens %Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln Kachel</numerusform>
            <numerusform>%Ln Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>Distance heat map</source>
        <translation>Entfernungskarte</translation>
    </message>
    <message>
        <source>The moves from the start to each cell, from pale to deep.</source>
        <translation>Die Züge vom Start zu jeder Zelle, von blass bis kräftig.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Cells with only one way out.</source>
        <translation>Zellen mit nur einem Ausgang.</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Verzweigungen</translation>
    </message>
    <message>
        <source>Cells with three or more ways out.</source>
        <translation>Zellen mit drei oder mehr Ausgängen.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Cells that lie on a way round in a circle.</source>
        <translation>Zellen, die auf einem Rundweg liegen.</translation>
    </message>
    <message>
        <source>Separate regions</source>
        <translation>Getrennte Bereiche</translation>
    </message>
    <message>
        <source>Parts with no way between them, each in a colour and with a number.</source>
        <translation>Teile ohne Verbindung zueinander, jeder mit eigener Farbe und Nummer.</translation>
    </message>
    <message>
        <source>Choke points</source>
        <translation>Engstellen</translation>
    </message>
    <message>
        <source>Cells that would cut the maze apart if they were blocked.</source>
        <translation>Zellen, deren Sperrung das Labyrinth zerteilen würde.</translation>
    </message>
    <message>
        <source>Longest route</source>
        <translation>Längster Weg</translation>
    </message>
    <message>
        <source>The shortest way between the two cells that are furthest apart.</source>
        <translation>Der kürzeste Weg zwischen den zwei Zellen, die am weitesten auseinanderliegen.</translation>
    </message>
    <message>
        <source>Game tiles</source>
        <translation>Spielkacheln</translation>
    </message>
    <message>
        <source>The piece that each cell needs. The notch is where its north has turned to.</source>
        <translation>Das Teil, das jede Zelle braucht. Die Kerbe zeigt, wohin sein Norden gedreht ist.</translation>
    </message>
    <message>
        <source>Without a route from the start to a goal, it has no difficulty.</source>
        <translation>Ohne Weg vom Start zu einem Ziel hat es keine Schwierigkeit.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>How many cells a solver with a pencil enters. Those that it usually enters are marked.</source>
        <translation>Wie viele Zellen ein Löser mit Bleistift betritt. Die meist betretenen sind markiert.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Choose at least one shape and one grid.</source>
        <translation>Wählen Sie mindestens eine Form und ein Raster.</translation>
    </message>
    <message>
        <source>%1 cannot fill every shape and grid. Choose another generator.</source>
        <translation>%1 kann nicht jede Form und jedes Raster füllen. Wählen Sie einen anderen Generator.</translation>
    </message>
    <message>
        <source>Only a maze can be rerolled.</source>
        <translation>Nur ein Labyrinth lässt sich neu würfeln.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>There is no maze and no Sokoban level in that folder.</source>
        <translation>In diesem Ordner gibt es weder ein Labyrinth noch ein Sokoban-Level.</translation>
    </message>
    <message>
        <source>A book can have 1,000 puzzles, with 10 million cells in all.</source>
        <translation>Ein Buch kann 1.000 Rätsel mit insgesamt 10 Millionen Zellen haben.</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; is not valid.</source>
        <translation>Der Wert von „%1“ ist ungültig.</translation>
    </message>
    <message>
        <source>It must be one maze or one level.</source>
        <translation>Es muss genau ein Labyrinth oder ein Level sein.</translation>
    </message>
    <message>
        <source>It is not the plan of a book.</source>
        <translation>Das ist nicht der Plan eines Buchs.</translation>
    </message>
    <message>
        <source>This plan is in a newer format. Open it with a newer Gridwright.</source>
        <translation>Dieser Plan hat ein neueres Format. Öffnen Sie ihn mit einem neueren Gridwright.</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>Rätsel %1: %2</translation>
    </message>
    <message>
        <source>8.5 × 11 in</source>
        <translation>8,5 × 11 Zoll</translation>
    </message>
    <message>
        <source>8 × 10 in</source>
        <translation>8 × 10 Zoll</translation>
    </message>
    <message>
        <source>6 × 9 in</source>
        <translation>6 × 9 Zoll</translation>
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
        <translation>Das ist der Plan eines Buchs; er lässt sich nur für sich öffnen.</translation>
    </message>
    <message>
        <source>It has no route from a start to a goal.</source>
        <translation>Es hat keinen Weg von einem Start zu einem Ziel.</translation>
    </message>
    <message>
        <source>Its difficulty is %1, since none nearer to %2 was found in this shape.</source>
        <translation>Seine Schwierigkeit ist %1, da in dieser Form keines näher an %2 gefunden wurde.</translation>
    </message>
    <message>
        <source>It is the same as puzzle %1.</source>
        <translation>Es ist dasselbe wie Rätsel %1.</translation>
    </message>
    <message>
        <source>The easiest maze cannot be harder than the hardest, and neither can be above %1.</source>
        <translation>Das leichteste Labyrinth kann nicht schwerer sein als das schwerste, und keines darf über %1 liegen.</translation>
    </message>
</context>
<context>
    <name>Brush</name>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Drag to clear walls away.</source>
        <translation>Ziehen, um Wände zu entfernen.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Drag to paint walls. The right button erases.</source>
        <translation>Ziehen, um Wände zu malen. Die rechte Maustaste löscht.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the maze&apos;s shape, which generators then keep to. The right button puts them back.</source>
        <translation>Ziehen, um Zellen aus der Form des Labyrinths zu schneiden, an die sich Generatoren dann halten. Die rechte Maustaste holt sie zurück.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Drag to paint ground that costs more to enter. The right button makes it plain again.</source>
        <translation>Ziehen, um Boden zu malen, dessen Betreten mehr kostet. Die rechte Maustaste setzt ihn zurück.</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The memory limit of %1 MB was reached.</source>
        <translation>Das Speicherlimit von %1 MB wurde erreicht.</translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation>Das Zeitlimit von %1 s wurde erreicht.</translation>
    </message>
</context>
<context>
    <name>CarveTool</name>
    <message>
        <source>Carve</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Drag through cells to open a passage. The right button closes it again.</source>
        <translation>Durch Zellen ziehen, um einen Gang zu öffnen. Die rechte Maustaste schließt ihn wieder.</translation>
    </message>
</context>
<context>
    <name>CellFacts</name>
    <message>
        <source>Terrain: costs %1 to enter</source>
        <translation>Gelände: Betreten kostet %1</translation>
    </message>
    <message numerus="yes">
        <source>Distance: %Ln move(s)</source>
        <translation>
            <numerusform>Entfernung: %Ln Zug</numerusform>
            <numerusform>Entfernung: %Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>g = %1, the cost so far</source>
        <translation>g = %1, die bisherigen Kosten</translation>
    </message>
    <message>
        <source>h = %1, the estimate of the rest</source>
        <translation>h = %1, der geschätzte Rest</translation>
    </message>
    <message>
        <source>f = %1, their sum</source>
        <translation>f = %1, ihre Summe</translation>
    </message>
    <message>
        <source>Reached from %1</source>
        <translation>Erreicht von %1</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Zelle %1</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message numerus="yes">
        <source>%Ln box(es) walled off from the player.</source>
        <translation>
            <numerusform>%Ln Kiste ist durch Wände vom Spieler getrennt.</numerusform>
            <numerusform>%Ln Kisten sind durch Wände vom Spieler getrennt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s) walled off from the player.</source>
        <translation>
            <numerusform>%Ln Ziel ist durch Wände vom Spieler getrennt.</numerusform>
            <numerusform>%Ln Ziele sind durch Wände vom Spieler getrennt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A solution was found but did not replay. Please report this level.</source>
        <translation>Eine Lösung wurde gefunden, ließ sich aber nicht nachspielen. Bitte melden Sie dieses Level.</translation>
    </message>
    <message>
        <source>The marked boxes cannot all be pulled back to where boxes start.</source>
        <translation>Die markierten Kisten lassen sich nicht alle auf Startfelder von Kisten zurückziehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) can never be pushed to a goal.</source>
        <translation>
            <numerusform>%Ln Kiste lässt sich nie auf ein Ziel schieben.</numerusform>
            <numerusform>%Ln Kisten lassen sich nie auf ein Ziel schieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) frozen off the goals.</source>
        <translation>
            <numerusform>%Ln Kiste sitzt abseits der Ziele fest.</numerusform>
            <numerusform>%Ln Kisten sitzen abseits der Ziele fest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s) can never be filled along with the rest.</source>
        <translation>
            <numerusform>%Ln Ziel lässt sich nie zugleich mit den übrigen besetzen.</numerusform>
            <numerusform>%Ln Ziele lassen sich nie zugleich mit den übrigen besetzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These %1 can reach only %2.</source>
        <translation>Diese %1 können nur %2 erreichen.</translation>
    </message>
    <message>
        <source>This area can never be opened without losing a box.</source>
        <translation>Dieser Bereich lässt sich nie öffnen, ohne eine Kiste zu verlieren.</translation>
    </message>
    <message>
        <source>These boxes cannot all reach goals, even with the others gone.</source>
        <translation>Nicht jede dieser Kisten kann ein Ziel erreichen, selbst ohne die anderen.</translation>
    </message>
    <message>
        <source>%1, pulling back from the goals</source>
        <translation>%1, rückwärts von den Zielen aus</translation>
    </message>
    <message>
        <source>First look</source>
        <translation>Erster Blick</translation>
    </message>
    <message>
        <source>Complete search</source>
        <translation>Vollständige Suche</translation>
    </message>
    <message>
        <source>Tries single pushes from the start and pulls from the goals. It alone proves.</source>
        <translation>Schiebt schrittweise vom Start und zieht von den Zielen aus. Nur sie liefert Beweise.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Packen</translation>
    </message>
    <message>
        <source>Plans an order for the goals, then fills them in that order.</source>
        <translation>Plant eine Reihenfolge der Ziele und besetzt sie dann der Reihe nach.</translation>
    </message>
    <message>
        <source>Packing afresh</source>
        <translation>Neu packen</translation>
    </message>
    <message>
        <source>Packs again and again, each time with another plan and other priorities.</source>
        <translation>Packt immer wieder, jedes Mal mit anderem Plan und anderen Prioritäten.</translation>
    </message>
    <message>
        <source>Loosening the end</source>
        <translation>Ende auflockern</translation>
    </message>
    <message>
        <source>Pulls the solved boxes apart, then pushes towards that.</source>
        <translation>Zieht die Kisten der Endstellung auseinander und schiebt dann darauf zu.</translation>
    </message>
    <message>
        <source>Untangling the start</source>
        <translation>Start entwirren</translation>
    </message>
    <message>
        <source>Pushes the starting boxes apart, then pulls towards that.</source>
        <translation>Schiebt die Kisten der Startstellung auseinander und zieht dann darauf zu.</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Works from both ends, and cares most for boxes in place.</source>
        <translation>Arbeitet von beiden Enden und achtet vor allem auf platzierte Kisten.</translation>
    </message>
    <message>
        <source>Clearing the way</source>
        <translation>Weg freiräumen</translation>
    </message>
    <message>
        <source>Works from both ends, and cares most for room to walk.</source>
        <translation>Arbeitet von beiden Enden und achtet vor allem auf Platz zum Gehen.</translation>
    </message>
    <message>
        <source>Emptying the goals</source>
        <translation>Ziele leeren</translation>
    </message>
    <message>
        <source>Pulls every box off the goals, then pushes towards that.</source>
        <translation>Zieht jede Kiste von den Zielen und schiebt dann auf diese Stellung zu.</translation>
    </message>
    <message>
        <source>This strategy gave up. Another may succeed.</source>
        <translation>Diese Strategie hat aufgegeben. Eine andere kann Erfolg haben.</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln position(s) tried, and every way on ends in a deadlock.</source>
        <translation>
            <numerusform>Jeder mögliche erste Schub endet in einer Blockade.</numerusform>
            <numerusform>Alle %Ln Stellungen wurden geprüft, und jede führt in eine Blockade.</numerusform>
        </translation>
    </message>
    <message>
        <source>No box can be pushed to this goal.</source>
        <translation>Keine Kiste lässt sich auf dieses Ziel schieben.</translation>
    </message>
    <message>
        <source>These %1 are within reach of only %2.</source>
        <translation>Für diese %1 gibt es nur %2 in Reichweite.</translation>
    </message>
    <message numerus="yes">
        <source>Every push of %Ln box(es) loses: it leaves a box where it can reach no goal.</source>
        <translation>
            <numerusform>Jeder Schub dieser Kiste verliert: Danach steht eine Kiste so, dass sie kein Ziel mehr erreicht.</numerusform>
            <numerusform>Jeder Schub dieser %Ln Kisten verliert: Danach steht eine Kiste so, dass sie kein Ziel mehr erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some boxes must stay on their goals, and are in the way. %1</source>
        <translation>Einige Kisten müssen auf ihren Zielen bleiben und stehen im Weg. %1</translation>
    </message>
    <message>
        <source>Converging</source>
        <translation>Annähern</translation>
    </message>
    <message>
        <source>Loosens both ends, then moves each towards the other by turns.</source>
        <translation>Lockert beide Enden und bewegt sie dann abwechselnd aufeinander zu.</translation>
    </message>
</context>
<context>
    <name>ClassQuestion</name>
    <message>
        <source>Which wall is taken next? Click it.</source>
        <translation>Welche Wand kommt als Nächstes? Klicken Sie darauf.</translation>
    </message>
    <message>
        <source>Which cell comes next? Click it.</source>
        <translation>Welche Zelle kommt als Nächstes? Klicken Sie darauf.</translation>
    </message>
    <message>
        <source>No: %1 is a wall.</source>
        <translation>Nein: %1 ist eine Wand.</translation>
    </message>
    <message>
        <source>No: only an undecided wall beside the maze can be taken.</source>
        <translation>Nein: Nur eine unentschiedene Wand am Labyrinth kann genommen werden.</translation>
    </message>
    <message>
        <source>No: only an undecided wall can be taken.</source>
        <translation>Nein: Nur eine unentschiedene Wand kann genommen werden.</translation>
    </message>
    <message>
        <source>No: %1 weighs %2, and a lighter wall is waiting.</source>
        <translation>Nein: %1 wiegt %2, und eine leichtere Wand wartet.</translation>
    </message>
    <message>
        <source>Right: at %1, it is the lightest wall that is waiting.</source>
        <translation>Richtig: Mit %1 ist sie die leichteste wartende Wand.</translation>
    </message>
    <message>
        <source>No: %1 has been entered already.</source>
        <translation>Nein: %1 wurde schon betreten.</translation>
    </message>
    <message>
        <source>No: %1 cannot be reached in one move from %2, the top of the stack.</source>
        <translation>Nein: %1 ist von %2, oben auf dem Stapel, nicht in einem Zug erreichbar.</translation>
    </message>
    <message>
        <source>Right: %1 is a new neighbour of the top of the stack.</source>
        <translation>Richtig: %1 ist ein neuer Nachbar der obersten Zelle im Stapel.</translation>
    </message>
    <message>
        <source>Right: any new neighbour will do. This run takes %1.</source>
        <translation>Richtig: Jeder neue Nachbar passt. Dieser Lauf nimmt %1.</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Right: %1 has waited longest in the queue.</source>
        <translation>Richtig: %1 wartet am längsten in der Warteschlange.</translation>
    </message>
    <message>
        <source>No: %1 has %2, and a cell with less is waiting.</source>
        <translation>Nein: %1 hat %2, und eine Zelle mit weniger wartet.</translation>
    </message>
    <message>
        <source>Right: %1 has %2, the least in the heap.</source>
        <translation>Richtig: %1 hat %2, den kleinsten Wert im Heap.</translation>
    </message>
    <message>
        <source>Right: %1 ties for the least, with %2. This run takes %3 first.</source>
        <translation>Richtig: %1 liegt mit %2 gleichauf. Dieser Lauf nimmt zuerst %3.</translation>
    </message>
    <message>
        <source>No: %1 has not been found yet.</source>
        <translation>Nein: %1 wurde noch nicht gefunden.</translation>
    </message>
    <message>
        <source>No: %1 has been expanded already.</source>
        <translation>Nein: %1 wurde schon untersucht.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>%1 to %2, usually %3</source>
        <translation>%1 bis %2, normalerweise %3</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Solvability checker</source>
        <translation>Lösbarkeitsprüfer</translation>
    </message>
    <message>
        <source>Solves a Sokoban level, or proves that it cannot be solved.</source>
        <translation>Löst ein Sokoban-Level oder beweist, dass es unlösbar ist.</translation>
    </message>
    <message>
        <source>Every maze generator also takes:</source>
        <translation>Für jeden Labyrinthgenerator gibt es außerdem:</translation>
    </message>
    <message>
        <source>List the generators and solvers.</source>
        <translation>Generatoren und Löser auflisten.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Siehe --help.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose from: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor(s)</source>
        <translation>
            <numerusform>%Ln Etage</numerusform>
            <numerusform>%Ln Etagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Maze, %1: %2, %3, %4, %5, %6.</source>
        <translation>Labyrinth, %1: %2, %3, %4, %5, %6.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln Zelle</numerusform>
            <numerusform>%Ln Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s)</source>
        <translation>
            <numerusform>%Ln Gang</numerusform>
            <numerusform>%Ln Gänge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead end(s)</source>
        <translation>
            <numerusform>%Ln Sackgasse</numerusform>
            <numerusform>%Ln Sackgassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s)</source>
        <translation>
            <numerusform>%Ln Bereich</numerusform>
            <numerusform>%Ln Bereiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loop(s)</source>
        <translation>
            <numerusform>%Ln Schleife</numerusform>
            <numerusform>%Ln Schleifen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Generated by %2 with seed %3.</source>
        <translation>%1 Erzeugt von %2 mit Startwert %3.</translation>
    </message>
    <message>
        <source>%1, %2, %3.</source>
        <translation>%1, %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln Kiste</numerusform>
            <numerusform>%Ln Kisten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stored solution(s)</source>
        <translation>
            <numerusform>%Ln gespeicherte Lösung</numerusform>
            <numerusform>%Ln gespeicherte Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 See x,y: %2</source>
        <translation>%1 Siehe x,y: %2</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>Level %1 (%2): %3</source>
        <translation>Level %1 (%2): %3</translation>
    </message>
    <message>
        <source>Show the solution. A .pdf gets an answer key, and a .gif a search.</source>
        <translation>Die Lösung zeigen. Eine .pdf erhält ein Lösungsblatt, eine .gif eine Suche.</translation>
    </message>
    <message>
        <source>The size of a cell or a tile. Default: 24.</source>
        <translation>Die Größe einer Zelle oder Kachel. Standard: 24.</translation>
    </message>
    <message>
        <source>The width of thin walls. Default: an eighth of a cell.</source>
        <translation>Die Breite dünner Wände. Standard: ein Achtel einer Zelle.</translation>
    </message>
    <message>
        <source>A name, or #rrggbb.</source>
        <translation>Ein Name oder #rrggbb.</translation>
    </message>
    <message>
        <source>Likewise.</source>
        <translation>Ebenso.</translation>
    </message>
    <message>
        <source>Likewise, or transparent.</source>
        <translation>Ebenso, oder transparent.</translation>
    </message>
    <message>
        <source>The units to a cell in a model, or a factor on a picture&apos;s size. Default: 1.</source>
        <translation>Die Einheiten je Zelle in einem Modell oder ein Faktor für die Bildgröße. Standard: 1.</translation>
    </message>
    <message>
        <source>--%1 takes a colour, such as navy or #2b3445, not &quot;%2&quot;.</source>
        <translation>--%1 erwartet eine Farbe wie navy oder #2b3445, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 applies to mazes, but this file holds Sokoban levels.</source>
        <translation>%1 gilt für Labyrinthe, aber diese Datei enthält Sokoban-Level.</translation>
    </message>
    <message>
        <source>An export cannot go to standard output. Name a file.</source>
        <translation>Ein Export kann nicht auf die Standardausgabe gehen. Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Only these levels, counted from 1.</source>
        <translation>Nur diese Level, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Write this format, whatever the extension.</source>
        <translation>Dieses Format schreiben, unabhängig von der Endung.</translation>
    </message>
    <message>
        <source>Read the file as this kind.</source>
        <translation>Die Datei als diese Art lesen.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Cannot read standard input.</source>
        <translation>Die Standardeingabe kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>--levels takes numbers and ranges from 1 to %1, not &quot;%2&quot;.</source>
        <translation>--levels erwartet Zahlen und Bereiche von 1 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; is only read, not written.</source>
        <translation>Das Format „%1“ wird nur gelesen, nicht geschrieben.</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; cannot hold this kind of level.</source>
        <translation>Das Format „%1“ kann diese Art von Level nicht aufnehmen.</translation>
    </message>
    <message>
        <source>%1 needs standard output for itself. Name a file to write.</source>
        <translation>%1 braucht die Standardausgabe selbst. Geben Sie eine Ausgabedatei an.</translation>
    </message>
    <message>
        <source>Cannot generate &quot;%1&quot;. Choose from: %2.</source>
        <translation>„%1“ kann nicht erzeugt werden. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1, such as 80x60, not &quot;%2&quot;.</source>
        <translation>--size erwartet Breite und Höhe von 1 bis %1, etwa 80x60, nicht „%2“.</translation>
    </message>
    <message>
        <source>Name the file to write with -o, or use -o - for standard output.</source>
        <translation>Geben Sie die Ausgabedatei mit -o an, oder -o - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>%1 applies to mazes, not to Sokoban levels.</source>
        <translation>%1 gilt für Labyrinthe, nicht für Sokoban-Level.</translation>
    </message>
    <message>
        <source>%1 applies only to Sokoban levels.</source>
        <translation>%1 gilt nur für Sokoban-Level.</translation>
    </message>
    <message>
        <source>Generate a maze, a dungeon or Sokoban levels.</source>
        <translation>Ein Labyrinth, einen Dungeon oder Sokoban-Level erzeugen.</translation>
    </message>
    <message>
        <source>The file to write: .maze, or .txt or .map for a bare grid. Sokoban: .sok.</source>
        <translation>Die Ausgabedatei: .maze, oder .txt oder .map für ein bloßes Raster. Sokoban: .sok.</translation>
    </message>
    <message>
        <source>The generator. Default: backtracker, or grown-rooms.</source>
        <translation>Der Generator. Standard: backtracker oder grown-rooms.</translation>
    </message>
    <message>
        <source>The size in cells. Default: 80x60, or 10x10 for Sokoban.</source>
        <translation>Die Größe in Zellen. Standard: 80x60, für Sokoban 10x10.</translation>
    </message>
    <message>
        <source>The same seed gives the same result. Default: a random one.</source>
        <translation>Derselbe Startwert liefert dasselbe Ergebnis. Standard: ein zufälliger.</translation>
    </message>
    <message>
        <source>square (the default), hex, triangle, polar or weave.</source>
        <translation>square (Standard), hex, triangle, polar oder weave.</translation>
    </message>
    <message>
        <source>Sokoban: the boxes in each level. Default: 4.</source>
        <translation>Sokoban: die Kisten je Level. Standard: 4.</translation>
    </message>
    <message>
        <source>Sokoban: how many levels, from consecutive seeds. Default: 1.</source>
        <translation>Sokoban: die Zahl der Level, aus fortlaufenden Startwerten. Standard: 1.</translation>
    </message>
    <message>
        <source>Describe each level in a file.</source>
        <translation>Jedes Level einer Datei beschreiben.</translation>
    </message>
    <message>
        <source>Solved: %1. %2</source>
        <translation>Gelöst: %1. %2</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s)</source>
        <translation>
            <numerusform>%Ln Stellung</numerusform>
            <numerusform>%Ln Stellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Interrupted. Solved %1 of the %2 tried.</source>
        <translation>Unterbrochen. %1 von %2 versuchten gelöst.</translation>
    </message>
    <message>
        <source>Solved %1 of %2.</source>
        <translation>%1 von %2 gelöst.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>A file named - is standard input or output. Add --help to a command for its options.</source>
        <translation>Der Dateiname - steht für die Standardein- oder -ausgabe. Mit --help zeigt ein Befehl seine Optionen.</translation>
    </message>
    <message>
        <source>No command was given. Try --help.</source>
        <translation>Kein Befehl angegeben. Siehe --help.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Auf die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>No stored solution solves this level. Find one first, with solve -o.</source>
        <translation>Keine gespeicherte Lösung löst dieses Level. Suchen Sie zuerst eine mit solve -o.</translation>
    </message>
    <message>
        <source>This file holds a maze. Only Sokoban solutions can be optimised.</source>
        <translation>Diese Datei enthält ein Labyrinth. Nur Sokoban-Lösungen lassen sich optimieren.</translation>
    </message>
    <message>
        <source>Shorten each level&apos;s stored solution.</source>
        <translation>Die gespeicherte Lösung jedes Levels verkürzen.</translation>
    </message>
    <message>
        <source>Write the collection with the shorter solutions added.</source>
        <translation>Die Sammlung samt den kürzeren Lösungen schreiben.</translation>
    </message>
    <message>
        <source>What to have fewer of. Default: pushes.</source>
        <translation>Was verringert werden soll. Standard: pushes.</translation>
    </message>
    <message>
        <source>The time for each level. Default: 10.</source>
        <translation>Die Zeit je Level. Standard: 10.</translation>
    </message>
    <message>
        <source>Set a parameter that the algorithms command lists.</source>
        <translation>Einen Parameter setzen, den der Befehl algorithms auflistet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give a name a value, as braid=0.5 does.</source>
        <translation>„%1“ muss einem Namen einen Wert zuweisen, etwa braid=0.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set: this algorithm has no parameters.</source>
        <translation>„%1“ kann nicht gesetzt werden: Dieser Algorithmus hat keine Parameter.</translation>
    </message>
    <message>
        <source>%1 needs a proof, which only the complete search gives.</source>
        <translation>%1 braucht einen Beweis, den nur die vollständige Suche liefert.</translation>
    </message>
    <message>
        <source>Solve each level, or prove that it cannot be solved.</source>
        <translation>Jedes Level lösen oder beweisen, dass es unlösbar ist.</translation>
    </message>
    <message>
        <source>Sokoban: use at most this many threads. Default: one for each core.</source>
        <translation>Sokoban: höchstens so viele Threads verwenden. Standard: einer je Kern.</translation>
    </message>
    <message>
        <source>Sokoban: find and prove the fewest.</source>
        <translation>Sokoban: das Minimum finden und beweisen.</translation>
    </message>
    <message>
        <source>Sokoban: write the collection with its solutions.</source>
        <translation>Sokoban: die Sammlung mit ihren Lösungen schreiben.</translation>
    </message>
    <message>
        <source>Maze: the pathfinder. Default: one that finds a shortest route. Sokoban: one strategy alone.</source>
        <translation>Labyrinth: der Wegfinder. Standard: einer, der einen kürzesten Weg findet. Sokoban: eine einzelne Strategie.</translation>
    </message>
    <message>
        <source>Maze: never (the default), open, cut or always.</source>
        <translation>Labyrinth: never (Standard), open, cut oder always.</translation>
    </message>
    <message>
        <source>Maze: answer each query of this Moving AI file. Diagonals default to open.</source>
        <translation>Labyrinth: jede Anfrage dieser Moving-AI-Datei beantworten. Standard für Diagonalen ist open.</translation>
    </message>
    <message>
        <source>Maze: list the cells of the route.</source>
        <translation>Labyrinth: die Zellen des Wegs auflisten.</translation>
    </message>
    <message>
        <source>Solved: %1, cost %2, %3.</source>
        <translation>Gelöst: %1, Kosten %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>%Ln Zelle untersucht</numerusform>
            <numerusform>%Ln Zellen untersucht</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Route: %2</source>
        <translation>%1 Weg: %2</translation>
    </message>
    <message>
        <source>%1 applies to Sokoban levels, but this file is a maze.</source>
        <translation>%1 gilt für Sokoban-Level, aber diese Datei ist ein Labyrinth.</translation>
    </message>
    <message>
        <source>Query %1: %2</source>
        <translation>Anfrage %1: %2</translation>
    </message>
    <message>
        <source>Default: walls.</source>
        <translation>Standard: walls.</translation>
    </message>
    <message>
        <source>This maze and more like it, from consecutive seeds.</source>
        <translation>Dieses Labyrinth und weitere seiner Art, aus fortlaufenden Startwerten.</translation>
    </message>
    <message>
        <source>Repeat the puzzles, but not their key. Default: 1.</source>
        <translation>Die Rätsel wiederholen, das Lösungsblatt nicht. Standard: 1.</translation>
    </message>
    <message>
        <source>Default: as many as stay large enough.</source>
        <translation>Standard: so viele, wie groß genug bleiben.</translation>
    </message>
    <message>
        <source>Default: a4.</source>
        <translation>Standard: a4.</translation>
    </message>
    <message>
        <source>The heading of each page.</source>
        <translation>Die Überschrift jeder Seite.</translation>
    </message>
    <message>
        <source>The generator or pathfinder to show.</source>
        <translation>Der Generator oder Wegfinder, der gezeigt wird.</translation>
    </message>
    <message>
        <source>How long the run takes. Default: 10.</source>
        <translation>Die Dauer des Laufs. Standard: 10.</translation>
    </message>
    <message>
        <source>%2 does not apply to this kind of file, only to %1.</source>
        <translation>%2 gilt nicht für diese Art von Datei, nur für %1.</translation>
    </message>
    <message>
        <source>%1 For %2.</source>
        <translation>%1 Für %2.</translation>
    </message>
    <message>
        <source>%1 The convert command also exports %2.</source>
        <translation>%1 Der Befehl convert exportiert außerdem %2.</translation>
    </message>
    <message>
        <source>Maze: the share of dead ends to open into loops. Default: 0.</source>
        <translation>Labyrinth: der Anteil der Sackgassen, die zu Schleifen geöffnet werden. Standard: 0.</translation>
    </message>
    <message>
        <source>Maze: the number of floors. Default: 1.</source>
        <translation>Labyrinth: die Zahl der Etagen. Standard: 1.</translation>
    </message>
    <message>
        <source>Maze: with tiles, the size counts the walls too. Default: thin.</source>
        <translation>Labyrinth: Bei tiles zählen die Wände zur Größe. Standard: thin.</translation>
    </message>
    <message>
        <source>Maze: fill only the dark part of a picture, or the characters of a text drawing.</source>
        <translation>Labyrinth: nur den dunklen Teil eines Bildes oder die Zeichen einer Textzeichnung füllen.</translation>
    </message>
    <message>
        <source>Default: the system&apos;s. With --json it is always English.</source>
        <translation>Standard: die des Systems. Mit --json immer Englisch.</translation>
    </message>
    <message>
        <source>%1 It belongs to another command: generate %2.</source>
        <translation>%1 Es gehört zu einem anderen Befehl: generate %2.</translation>
    </message>
    <message>
        <source>%1 The result is in %2.</source>
        <translation>%1 Das Ergebnis steht in %2.</translation>
    </message>
    <message>
        <source>Read the file in this encoding. Default: UTF-8.</source>
        <translation>Die Datei in dieser Kodierung lesen. Standard: UTF-8.</translation>
    </message>
    <message>
        <source>The file has changed meanwhile. The solutions are added to it as it is now.</source>
        <translation>Die Datei wurde inzwischen geändert. Die Lösungen werden ihrem jetzigen Stand hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 Name its encoding, as in --encoding windows-1252.</source>
        <translation>%1 Geben Sie die Kodierung an, etwa mit --encoding windows-1252.</translation>
    </message>
    <message>
        <source>--levels leaves some of its levels out.</source>
        <translation>--levels lässt einige ihrer Level weg.</translation>
    </message>
    <message>
        <source>This is how it looks. Cells count from 0,0 at the top left.</source>
        <translation>So sieht es aus. Die Zellen zählen ab 0,0 oben links.</translation>
    </message>
    <message>
        <source>To settle it, add options like these, with whatever is wrong put right:</source>
        <translation>Zur Klärung Optionen wie diese anfügen und Falsches darin berichtigen:</translation>
    </message>
    <message>
        <source>What a symbol, or the cell at X,Y, stands for: wall, floor, start, goal, player, box, box-on-goal, player-on-goal or outside. It may repeat.</source>
        <translation>Wofür ein Zeichen oder die Zelle bei X,Y steht: wall, floor, start, goal, player, box, box-on-goal, player-on-goal oder outside. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>How many cells the picture or the grid has.</source>
        <translation>Wie viele Zellen das Bild oder das Raster hat.</translation>
    </message>
    <message>
        <source>--legend takes a role and a symbol, as in wall=X, not &quot;%1&quot;.</source>
        <translation>--legend erwartet eine Rolle und ein Zeichen, etwa wall=X, nicht „%1“.</translation>
    </message>
    <message>
        <source>--cells takes a width and a height, as in 20x15, not &quot;%1&quot;.</source>
        <translation>--cells erwartet Breite und Höhe, etwa 20x15, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 %2, score %3.</source>
        <translation>%1 %2, Wertung %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln Drehung</numerusform>
            <numerusform>%Ln Drehungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 There is a cheaper route.</source>
        <translation>%1 Es gibt einen günstigeren Weg.</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>%1: %2 of %3 right, %4 cheapest.</source>
        <translation>%1: %2 von %3 richtig, %4 am günstigsten.</translation>
    </message>
    <message>
        <source>%1 Median: %2 expanded, %3 ms.</source>
        <translation>%1 Median: %2 untersucht, %3 ms.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>Run many solvers on many mazes, or grade a folder of Python files.</source>
        <translation>Viele Löser auf vielen Labyrinthen ausführen oder einen Ordner mit Python-Dateien bewerten.</translation>
    </message>
    <message>
        <source>A solver, such as astar or astar:weight=2. It may repeat. Default: five built-in ones.</source>
        <translation>Ein Löser, etwa astar oder astar:weight=2. Mehrfach möglich. Standard: fünf eingebaute.</translation>
    </message>
    <message>
        <source>A generator. It may repeat. Default without files: backtracker.</source>
        <translation>Ein Generator. Mehrfach möglich. Standard ohne Dateien: backtracker.</translation>
    </message>
    <message>
        <source>The size of the generated mazes. Default: 40x30.</source>
        <translation>Die Größe der erzeugten Labyrinthe. Standard: 40x30.</translation>
    </message>
    <message>
        <source>Each generator makes a maze from each seed. Default: 1-10.</source>
        <translation>Jeder Generator erzeugt aus jedem Startwert ein Labyrinth. Standard: 1-10.</translation>
    </message>
    <message>
        <source>Give the generated mazes random costs.</source>
        <translation>Den erzeugten Labyrinthen zufällige Kosten geben.</translation>
    </message>
    <message>
        <source>How many runs at once. Default: one for each core.</source>
        <translation>Wie viele Läufe zugleich. Standard: einer je Kern.</translation>
    </message>
    <message>
        <source>Run a folder&apos;s files with all your rights, without bubblewrap.</source>
        <translation>Die Dateien eines Ordners mit all Ihren Rechten ausführen, ohne bubblewrap.</translation>
    </message>
    <message>
        <source>Write all runs as .csv, or a chart as .svg or .png. It may repeat.</source>
        <translation>Alle Läufe als .csv schreiben, oder ein Diagramm als .svg oder .png. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>What the chart shows. Default: expanded.</source>
        <translation>Was das Diagramm zeigt. Standard: expanded.</translation>
    </message>
    <message>
        <source>--seeds takes up to a million numbers, as in 1-50 or 3,7, not &quot;%1&quot;.</source>
        <translation>--seeds nimmt bis zu einer Million Zahlen, etwa 1-50 oder 3,7, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 Without it, the files in %2 could change your files and use the network. If you trust them, add --no-sandbox.</source>
        <translation>%1 Ohne es könnten die Dateien in %2 Ihre Dateien ändern und das Netz nutzen. Wenn Sie ihnen vertrauen, ergänzen Sie --no-sandbox.</translation>
    </message>
    <message>
        <source>%1 applies to generated mazes. Add --generator.</source>
        <translation>%1 gilt für erzeugte Labyrinthe. Ergänzen Sie --generator.</translation>
    </message>
    <message>
        <source>Your own program carves a maze. Use: generate maze.</source>
        <translation>Ihr eigenes Programm gräbt ein Labyrinth. Verwenden Sie: generate maze.</translation>
    </message>
    <message>
        <source>Maze: run a program that speaks the line protocol.</source>
        <translation>Labyrinth: ein Programm ausführen, das das Zeilenprotokoll spricht.</translation>
    </message>
    <message>
        <source>Maze: run a micromouse program for the mms simulator.</source>
        <translation>Labyrinth: ein Micromouse-Programm für den Simulator mms ausführen.</translation>
    </message>
    <message>
        <source>Stop a mouse after so many moves and turns. Default: 20 a cell, and at least 10000.</source>
        <translation>Eine Maus nach so vielen Zügen und Drehungen anhalten. Standard: 20 je Zelle, mindestens 10000.</translation>
    </message>
    <message>
        <source>The time for each run of your own program. Default: 10.</source>
        <translation>Die Zeit für jeden Lauf Ihres eigenen Programms. Standard: 10.</translation>
    </message>
    <message>
        <source>The memory for your own program. Default: 1024.</source>
        <translation>Der Speicher für Ihr eigenes Programm. Standard: 1024.</translation>
    </message>
    <message>
        <source>%1 names a second algorithm. The compare command runs several.</source>
        <translation>%1 nennt einen zweiten Algorithmus. Der Befehl compare führt mehrere aus.</translation>
    </message>
    <message>
        <source>%1 applies only with --mouse.</source>
        <translation>%1 gilt nur mit --mouse.</translation>
    </message>
    <message>
        <source>The time for each Sokoban level (default: 60), or for your own program (default: 10).</source>
        <translation>Die Zeit je Sokoban-Level (Standard: 60) oder für Ihr eigenes Programm (Standard: 10).</translation>
    </message>
    <message>
        <source>The memory for a Sokoban search, or for your own program. Default: 1024.</source>
        <translation>Der Speicher für eine Sokoban-Suche oder für Ihr eigenes Programm. Standard: 1024.</translation>
    </message>
    <message>
        <source>%1 The cheapest route costs %2.</source>
        <translation>%1 Der günstigste Weg kostet %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Also judge every small edit of the level, the hardest first.</source>
        <translation>Auch jede kleine Änderung des Levels beurteilen, die schwerste zuerst.</translation>
    </message>
    <message>
        <source>The time for each stage of the work on a level. Default: 10.</source>
        <translation>Die Zeit für jede Stufe der Arbeit an einem Level. Vorgabe: 10.</translation>
    </message>
    <message>
        <source>--no-solutions leaves its solutions and saved games out.</source>
        <translation>--no-solutions lässt die Lösungen und gespeicherten Spiele weg.</translation>
    </message>
    <message>
        <source>%1 applies to Sokoban levels, but this file holds a maze.</source>
        <translation>%1 gilt für Sokoban-Level, aber diese Datei enthält ein Labyrinth.</translation>
    </message>
    <message>
        <source>Sokoban: remove the walls that touch no floor, and crop.</source>
        <translation>Sokoban: Wände entfernen, die an keinen Boden grenzen, und zuschneiden.</translation>
    </message>
    <message>
        <source>Sokoban: leave out the solutions and saved games.</source>
        <translation>Sokoban: Lösungen und gespeicherte Spiele weglassen.</translation>
    </message>
    <message>
        <source>%1 cannot change the walls that --room gives.</source>
        <translation>%1 kann die Wände nicht ändern, die --room vorgibt.</translation>
    </message>
    <message>
        <source>--room needs a Sokoban level, but this file holds a maze.</source>
        <translation>--room braucht ein Sokoban-Level, aber diese Datei enthält ein Labyrinth.</translation>
    </message>
    <message>
        <source>It holds the room to fill.</source>
        <translation>Sie enthält den Raum, der gefüllt werden soll.</translation>
    </message>
    <message>
        <source>Sokoban: the symmetry of the walls. Default: none.</source>
        <translation>Sokoban: die Symmetrie der Wände. Vorgabe: none.</translation>
    </message>
    <message>
        <source>Sokoban: how many boxes start on goals. Default: 0.</source>
        <translation>Sokoban: wie viele Kisten zu Beginn auf Zielen stehen. Vorgabe: 0.</translation>
    </message>
    <message>
        <source>Sokoban: keep the walls of this file&apos;s first level, and place the pieces.</source>
        <translation>Sokoban: die Wände des ersten Levels dieser Datei behalten und die Figuren setzen.</translation>
    </message>
    <message>
        <source>No goal can be reached from the start.</source>
        <translation>Vom Start aus ist kein Ziel erreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>%1. The shortest route has %Ln move(s).</source>
        <translation>
            <numerusform>%1. Der kürzeste Weg hat %Ln Zug.</numerusform>
            <numerusform>%1. Der kürzeste Weg hat %Ln Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how hard a maze or each Sokoban level is, or why it cannot be solved.</source>
        <translation>Angeben, wie schwer ein Labyrinth oder jedes Sokoban-Level ist oder warum es unlösbar ist.</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>%1 belongs to a recipe, but the puzzles come from files.</source>
        <translation>%1 gehört zu einem Rezept, aber die Rätsel kommen aus Dateien.</translation>
    </message>
    <message>
        <source>Name what to write with -o: a .pdf, or a .book to keep the plan.</source>
        <translation>Geben Sie mit -o an, was zu schreiben ist: eine .pdf oder eine .book für den Plan.</translation>
    </message>
    <message>
        <source>This book has no puzzles.</source>
        <translation>Dieses Buch hat keine Rätsel.</translation>
    </message>
    <message>
        <source>%1 on %2.</source>
        <translation>%1 auf %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel</numerusform>
            <numerusform>%Ln Rätsel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a puzzle book from a recipe, from files and folders, or from a saved plan.</source>
        <translation>Ein Rätselbuch aus einem Rezept, aus Dateien und Ordnern oder aus einem gespeicherten Plan erstellen.</translation>
    </message>
    <message>
        <source>A .pdf, or a .book to keep the plan. It may repeat.</source>
        <translation>Eine .pdf oder eine .book für den Plan. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Recipe: how many mazes. Default: 30.</source>
        <translation>Rezept: wie viele Labyrinthe. Standard: 30.</translation>
    </message>
    <message>
        <source>Recipe: any of rectangle, circle, heart, star, diamond, house, tree, fish and cat.</source>
        <translation>Rezept: beliebige von rectangle, circle, heart, star, diamond, house, tree, fish und cat.</translation>
    </message>
    <message>
        <source>Recipe: any of square, hex, triangle, polar and weave. Default: square,hex.</source>
        <translation>Rezept: beliebige von square, hex, triangle, polar und weave. Standard: square,hex.</translation>
    </message>
    <message>
        <source>Recipe: numbers, or easy, medium, hard or expert. Default: 60-500.</source>
        <translation>Rezept: Zahlen oder easy, medium, hard oder expert. Standard: 60-500.</translation>
    </message>
    <message>
        <source>Recipe: the generator. Default: backtracker.</source>
        <translation>Rezept: der Generator. Standard: backtracker.</translation>
    </message>
    <message>
        <source>Order the mazes from easy to hard.</source>
        <translation>Die Labyrinthe von leicht bis schwer ordnen.</translation>
    </message>
    <message>
        <source>For the title page.</source>
        <translation>Für die Titelseite.</translation>
    </message>
    <message>
        <source>The size of a page. Default: 8.5x11.</source>
        <translation>Die Größe einer Seite. Standard: 8.5x11.</translation>
    </message>
    <message>
        <source>Make the pages wider than they are high.</source>
        <translation>Die Seiten breiter als hoch machen.</translation>
    </message>
    <message>
        <source>Default: 13.</source>
        <translation>Standard: 13.</translation>
    </message>
    <message>
        <source>It is added to the margin at the spine. Default: 6.</source>
        <translation>Kommt am Rücken zum Rand hinzu. Standard: 6.</translation>
    </message>
    <message>
        <source>Puzzles on a page. Default: 1.</source>
        <translation>Rätsel auf einer Seite. Standard: 1.</translation>
    </message>
    <message>
        <source>0 leaves the answers out. Default: 6.</source>
        <translation>0 lässt die Lösungen weg. Standard: 6.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Sie weglassen.</translation>
    </message>
    <message>
        <source>Leave them out.</source>
        <translation>Sie weglassen.</translation>
    </message>
    <message>
        <source>Do not say how hard each maze is.</source>
        <translation>Nicht angeben, wie schwer jedes Labyrinth ist.</translation>
    </message>
    <message>
        <source>Put a line for a name on each page.</source>
        <translation>Auf jede Seite eine Zeile für den Namen setzen.</translation>
    </message>
    <message>
        <source>Give each maze&apos;s seed.</source>
        <translation>Den Startwert jedes Labyrinths angeben.</translation>
    </message>
    <message>
        <source>Write the format that OUT&apos;s extension names, or export a picture, a worksheet, a web page, glTF or Tiled.</source>
        <translation>Das Format schreiben, das die Endung von OUT nennt, oder ein Bild, ein Arbeitsblatt, eine Webseite, glTF oder Tiled exportieren.</translation>
    </message>
    <message>
        <source>How a start or a goal on the rim is shown. Default: both.</source>
        <translation>Wie ein Start oder Ziel am Rand gezeigt wird. Standard: both.</translation>
    </message>
    <message>
        <source>How Sokoban levels are drawn. Default: plain.</source>
        <translation>Wie Sokoban-Level gezeichnet werden. Standard: plain.</translation>
    </message>
    <message>
        <source>Draw Sokoban levels with this skin.</source>
        <translation>Sokoban-Level mit diesem Skin zeichnen.</translation>
    </message>
    <message>
        <source>In cells, from 0.25 to 3. Default: 0.6.</source>
        <translation>In Zellen, von 0.25 bis 3. Standard: 0.6.</translation>
    </message>
    <message>
        <source>In cells, from 0.02 to 0.25. Default: 0.16.</source>
        <translation>In Zellen, von 0.02 bis 0.25. Standard: 0.16.</translation>
    </message>
    <message>
        <source>Your own pieces: end.glb, bend.glb and so on.</source>
        <translation>Ihre eigenen Teile: end.glb, bend.glb und so weiter.</translation>
    </message>
    <message>
        <source>Your own tileset from Tiled, as .tsx or .tsj.</source>
        <translation>Ihr eigener Kachelsatz aus Tiled, als .tsx oder .tsj.</translation>
    </message>
    <message>
        <source>Skip the seeds whose mazes are much easier or harder.</source>
        <translation>Startwerte überspringen, deren Labyrinthe viel leichter oder schwerer sind.</translation>
    </message>
    <message>
        <source>%1 does not apply, since your tileset gives the size.</source>
        <translation>%1 gilt hier nicht, da Ihr Kachelsatz die Größe vorgibt.</translation>
    </message>
    <message>
        <source>The pictures are in the folder %1.</source>
        <translation>Die Bilder liegen im Ordner %1.</translation>
    </message>
    <message>
        <source>Give only one of --mask, --shape and --words.</source>
        <translation>Geben Sie nur eines von --mask, --shape und --words an.</translation>
    </message>
    <message>
        <source>%1 needs --words.</source>
        <translation>%1 braucht --words.</translation>
    </message>
    <message>
        <source>%1. No nearer maze was found on this grid.</source>
        <translation>%1. Auf diesem Raster wurde kein näheres Labyrinth gefunden.</translation>
    </message>
    <message>
        <source>%1 needs a built-in generator.</source>
        <translation>%1 braucht einen eingebauten Generator.</translation>
    </message>
    <message>
        <source>Maze: circle, heart, star, diamond, house, tree, fish or cat.</source>
        <translation>Labyrinth: circle, heart, star, diamond, house, tree, fish oder cat.</translation>
    </message>
    <message>
        <source>Maze: fill the letters of these words.</source>
        <translation>Labyrinth: die Buchstaben dieser Wörter füllen.</translation>
    </message>
    <message>
        <source>Maze: the font of the words.</source>
        <translation>Labyrinth: die Schrift der Wörter.</translation>
    </message>
    <message>
        <source>Default for Sokoban: medium. A maze also takes expert, or a number.</source>
        <translation>Standard für Sokoban: medium. Ein Labyrinth nimmt auch expert oder eine Zahl.</translation>
    </message>
</context>
<context>
    <name>Designer</name>
    <message>
        <source>Remove the wall at %1</source>
        <translation>Wand bei %1 entfernen</translation>
    </message>
    <message>
        <source>Move the box at %1 to %2</source>
        <translation>Kiste von %1 nach %2 setzen</translation>
    </message>
    <message>
        <source>Move the goal at %1 to %2</source>
        <translation>Ziel von %1 nach %2 setzen</translation>
    </message>
    <message>
        <source>Moved a goal to %1.</source>
        <translation>Ein Ziel nach %1 versetzt.</translation>
    </message>
    <message>
        <source>Built a wall at %1.</source>
        <translation>Wand bei %1 gebaut.</translation>
    </message>
    <message>
        <source>Removed the wall at %1.</source>
        <translation>Wand bei %1 entfernt.</translation>
    </message>
    <message>
        <source>Moved the wall at %1 to %2.</source>
        <translation>Wand von %1 nach %2 versetzt.</translation>
    </message>
    <message>
        <source>A generated level is from %1 to %2 squares each way, not %3.</source>
        <translation>Ein erzeugtes Level misst je Seite %1 bis %2 Felder, nicht %3.</translation>
    </message>
    <message>
        <source>At %1, the number of boxes can be from 1 to %2.</source>
        <translation>Bei der Größe %1 kann die Zahl der Kisten 1 bis %2 betragen.</translation>
    </message>
    <message>
        <source>No level was found for seed %1. Ask for fewer boxes or more room.</source>
        <translation>Für den Startwert %1 wurde kein Level gefunden. Wählen Sie weniger Kisten oder mehr Platz.</translation>
    </message>
    <message>
        <source>Dug a new room.</source>
        <translation>Neuen Raum gegraben.</translation>
    </message>
    <message>
        <source>%1 Its hardest start needs %2.</source>
        <translation>%1 Die schwerste Startstellung braucht %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln twist(s)</source>
        <translation>
            <numerusform>%Ln Kniff</numerusform>
            <numerusform>%Ln Kniffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Took the best of the rooms, with %1.</source>
        <translation>Den besten Raum gewählt: %1.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>Build a wall at %1</source>
        <translation>Wand bei %1 bauen</translation>
    </message>
    <message>
        <source>Move the player at %1 to %2</source>
        <translation>Spieler von %1 nach %2 versetzen</translation>
    </message>
    <message>
        <source>Add a box on a goal at %1</source>
        <translation>Kiste auf einem Ziel bei %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove the box and goal at %1</source>
        <translation>Kiste und Ziel bei %1 entfernen</translation>
    </message>
    <message>
        <source>A room to fill can be at most %1 squares each way.</source>
        <translation>Ein Raum zum Füllen darf in jeder Richtung höchstens %1 Felder messen.</translation>
    </message>
    <message>
        <source>There is no room to fill. Close its outer wall first.</source>
        <translation>Es gibt keinen Raum zum Füllen. Schließen Sie zuerst seine Außenwand.</translation>
    </message>
    <message>
        <source>The room is too small for so many boxes.</source>
        <translation>Der Raum ist zu klein für so viele Kisten.</translation>
    </message>
    <message>
        <source>At least one box must start off the goals.</source>
        <translation>Mindestens eine Kiste muss zu Beginn abseits der Ziele stehen.</translation>
    </message>
    <message>
        <source>Placed the goals anew.</source>
        <translation>Die Ziele wurden neu gesetzt.</translation>
    </message>
    <message>
        <source>Kept the walls as they were drawn.</source>
        <translation>Die Wände bleiben, wie sie gezeichnet wurden.</translation>
    </message>
    <message>
        <source>Walled off the floor that the solution never uses, and tidied the walls.</source>
        <translation>Boden, den die Lösung nie nutzt, wurde zugemauert, und die Wände wurden aufgeräumt.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Four quarters</source>
        <translation>Vier Viertel</translation>
    </message>
    <message>
        <source>From here the boxes cannot be pulled back.</source>
        <translation>Von hier lassen sich die Kisten nicht zurückziehen.</translation>
    </message>
    <message>
        <source>No way to pull the boxes back was found in time.</source>
        <translation>In der Zeit wurde kein Weg gefunden, die Kisten zurückzuziehen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>Diagonals</name>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Both sides open</source>
        <translation>Beide Seiten frei</translation>
    </message>
    <message>
        <source>One side open</source>
        <translation>Eine Seite frei</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Only a square grid has diagonal moves.</source>
        <translation>Diagonale Züge gibt es nur im Quadratraster.</translation>
    </message>
</context>
<context>
    <name>Difficulty</name>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>sehr schwer</translation>
    </message>
    <message>
        <source>Difficulty %1 (%2)</source>
        <translation>Schwierigkeit %1 (%2)</translation>
    </message>
</context>
<context>
    <name>EndpointDrag</name>
    <message>
        <source>Move Start</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Ziel verschieben</translation>
    </message>
</context>
<context>
    <name>EndpointTool</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Click a cell to move the start there.</source>
        <translation>Auf eine Zelle klicken, um den Start dorthin zu setzen.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Click a cell to move the goal there. Hold Shift to add another goal.</source>
        <translation>Auf eine Zelle klicken, um das Ziel dorthin zu setzen. Mit Umschalt kommt ein weiteres hinzu.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>&quot;%1&quot; is not known. Choose from: %2.</source>
        <translation>„%1“ ist unbekannt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Gridwright ran into a fault of its own: %1</source>
        <translation>In Gridwright ist ein interner Fehler aufgetreten: %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Example level</source>
        <translation>Beispiellevel</translation>
    </message>
    <message>
        <source>Starter levels</source>
        <translation>Einstiegslevel</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Over and under</source>
        <translation>Drunter und drüber</translation>
    </message>
    <message>
        <source>Two floors</source>
        <translation>Zwei Etagen</translation>
    </message>
    <message>
        <source>A dungeon</source>
        <translation>Ein Dungeon</translation>
    </message>
    <message>
        <source>A swamp</source>
        <translation>Ein Sumpf</translation>
    </message>
    <message>
        <source>Four searches compared</source>
        <translation>Vier Suchen im Vergleich</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>Sokoban</translation>
    </message>
    <message>
        <source>Watch it being solved</source>
        <translation>Beim Lösen zusehen</translation>
    </message>
    <message>
        <source>Play them yourself</source>
        <translation>Selbst spielen</translation>
    </message>
    <message>
        <source>Your own Python</source>
        <translation>Ihr eigenes Python</translation>
    </message>
    <message>
        <source>Micromouse</source>
        <translation>Micromouse</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>The generator failed. %1</source>
        <translation>Der Generator ist gescheitert. %1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Startwert %2</translation>
    </message>
    <message>
        <source>It holds Sokoban levels, not a maze.</source>
        <translation>Die Datei enthält Sokoban-Level, kein Labyrinth.</translation>
    </message>
    <message>
        <source>The folder %1 holds no mazes.</source>
        <translation>Der Ordner %1 enthält keine Labyrinthe.</translation>
    </message>
    <message>
        <source>Choose at least one maze or generator.</source>
        <translation>Wählen Sie mindestens ein Labyrinth oder einen Generator.</translation>
    </message>
    <message>
        <source>Choose at least one solver.</source>
        <translation>Wählen Sie mindestens einen Löser.</translation>
    </message>
    <message>
        <source>An experiment has at most a million runs, and this one has %1.</source>
        <translation>Ein Experiment hat höchstens eine Million Läufe, dieses hat %1.</translation>
    </message>
    <message>
        <source>Cells expanded</source>
        <translation>Untersuchte Zellen</translation>
    </message>
    <message>
        <source>Moves of the route</source>
        <translation>Züge des Wegs</translation>
    </message>
    <message>
        <source>Cost of the route</source>
        <translation>Kosten des Wegs</translation>
    </message>
    <message>
        <source>Time in milliseconds</source>
        <translation>Zeit in Millisekunden</translation>
    </message>
    <message>
        <source>Your mazes</source>
        <translation>Ihre Labyrinthe</translation>
    </message>
    <message>
        <source>The results can be written as .csv, .svg or .png, not as &quot;%1&quot;.</source>
        <translation>Die Ergebnisse lassen sich als .csv, .svg oder .png schreiben, nicht als „%1“.</translation>
    </message>
    <message>
        <source>%1 is among the mazes. Write the results to another place.</source>
        <translation>%1 gehört zu den Labyrinthen. Schreiben Sie die Ergebnisse an einen anderen Ort.</translation>
    </message>
    <message>
        <source>The chart has too many rows for a PNG. Save it as .svg.</source>
        <translation>Das Diagramm hat zu viele Zeilen für ein PNG. Speichern Sie es als .svg.</translation>
    </message>
</context>
<context>
    <name>ExperimentChart</name>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message>
        <source>%1: the median, the middle half and the range, over the solved mazes</source>
        <translation>%1: Median, mittlere Hälfte und Spanne über die gelösten Labyrinthe</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>The marked box can reach no goal, even with no other box in its way.</source>
        <translation>Die markierte Kiste erreicht kein Ziel, auch wenn keine andere im Weg steht.</translation>
    </message>
    <message>
        <source>The box cannot be pushed onto the goal.</source>
        <translation>Die Kiste lässt sich nicht auf das Ziel schieben.</translation>
    </message>
    <message>
        <source>It takes all %1 boxes to block it: without any one, the rest can reach goals.</source>
        <translation>Erst alle %1 Kisten zusammen blockieren es: Fehlt eine, erreichen die übrigen Ziele.</translation>
    </message>
    <message>
        <source>No smaller set of boxes could be proved lost.</source>
        <translation>Für keine kleinere Menge von Kisten ließ sich beweisen, dass sie verloren ist.</translation>
    </message>
    <message>
        <source>The %1 marked boxes cannot all reach goals, even with the others gone. Any fewer could.</source>
        <translation>Die %1 markierten Kisten erreichen nicht alle ein Ziel, auch ohne die anderen. Weniger könnten es.</translation>
    </message>
    <message>
        <source>The %1 marked boxes cannot all reach goals, even with the others gone.</source>
        <translation>Die %1 markierten Kisten erreichen nicht alle ein Ziel, auch ohne die anderen.</translation>
    </message>
    <message>
        <source>After %1, with %2 on goals. No position has more.</source>
        <translation>Stand nach: %1. Auf Zielen: %2. Keine Stellung hat mehr.</translation>
    </message>
    <message>
        <source>After %1, with %2 on goals. That is the most found.</source>
        <translation>Stand nach: %1. Auf Zielen: %2. Mehr wurde nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A .%1 file holds one level. Choose it with --levels, or put them all in a .pdf.</source>
        <translation>Eine .%1-Datei fasst nur ein Level. Wählen Sie es mit --levels, oder schreiben Sie alle in eine .pdf.</translation>
    </message>
    <message>
        <source>At %1 this is too large for this export. The largest of its shape that works is %2.</source>
        <translation>%1 ist zu groß für diesen Export. Bei diesem Seitenverhältnis ist höchstens %2 möglich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no generator or pathfinder. The algorithms command lists them.</source>
        <translation>„%1“ ist weder Generator noch Wegfinder. Der Befehl algorithms listet sie auf.</translation>
    </message>
    <message>
        <source>Animated GIF of a run</source>
        <translation>Animiertes GIF eines Laufs</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>glTF-Modell</translation>
    </message>
    <message>
        <source>No solution is shown. %1</source>
        <translation>Es wird keine Lösung gezeigt. %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation>Es wurde keine Lösung gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>A PNG may have 200 million pixels, and 32,000 a side.</source>
        <translation>Ein PNG darf 200 Millionen Pixel haben, und 32.000 je Seite.</translation>
    </message>
    <message>
        <source>%1 That is less than one for each cell of this maze. Export it as .svg.</source>
        <translation>%1 Das ist weniger als eines je Zelle dieses Labyrinths. Exportieren Sie es als .svg.</translation>
    </message>
    <message>
        <source>%1 The largest cell size that works is %2.</source>
        <translation>%1 Die größte mögliche Zellgröße ist %2.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Placement list for game tiles</source>
        <translation>Legeliste für Spielkacheln</translation>
    </message>
    <message>
        <source>The maze has no floor, so there is no tile to place.</source>
        <translation>Das Labyrinth hat keinen Boden, also ist keine Kachel zu legen.</translation>
    </message>
    <message>
        <source>Tiled map in XML</source>
        <translation>Tiled-Karte in XML</translation>
    </message>
    <message>
        <source>Tiled map in JSON</source>
        <translation>Tiled-Karte in JSON</translation>
    </message>
    <message>
        <source>%1: its solution is set too small to read on paper. Put fewer on a page.</source>
        <translation>%1: Die Lösung ist zu klein gesetzt, um auf Papier lesbar zu sein. Wählen Sie weniger pro Seite.</translation>
    </message>
    <message>
        <source>The printer did not start.</source>
        <translation>Der Druck konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>The printer stopped at page %1.</source>
        <translation>Der Drucker hat bei Seite %1 angehalten.</translation>
    </message>
    <message>
        <source>PDF worksheet</source>
        <translation>PDF-Arbeitsblatt</translation>
    </message>
    <message numerus="yes">
        <source>The cheapest route has %Ln move(s) and costs %1.</source>
        <translation>
            <numerusform>Der günstigste Weg hat %Ln Zug und kostet %1.</numerusform>
            <numerusform>Der günstigste Weg hat %Ln Züge und kostet %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is its plan, seen from above. Terrain is left out of the file.</source>
        <translation>Dies ist der Grundriss von oben. Das Gelände fehlt in der Datei.</translation>
    </message>
    <message>
        <source>This is its plan, seen from above.</source>
        <translation>Dies ist der Grundriss von oben.</translation>
    </message>
    <message>
        <source>%1 tiles. The tileset&apos;s picture is written beside the map.</source>
        <translation>%1 Kacheln. Das Bild des Kachelsatzes wird neben der Karte abgelegt.</translation>
    </message>
    <message>
        <source>%1 The upper floors are hidden layers.</source>
        <translation>%1 Die oberen Etagen sind verborgene Ebenen.</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is %1.</source>
        <translation>Nichts wurde gedruckt: Die letzte Seite ist %1.</translation>
    </message>
    <message>
        <source>That is too much for one worksheet. The most of these that it takes is %1, copies included.</source>
        <translation>Das ist zu viel für ein Arbeitsblatt. Es fasst davon höchstens %1, Kopien mitgezählt.</translation>
    </message>
    <message>
        <source>The map uses %1 as it has been repainted.</source>
        <translation>Die Karte verwendet %1 so, wie das Bild übermalt wurde.</translation>
    </message>
    <message>
        <source>An export cannot be opened again.</source>
        <translation>Ein Export lässt sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>Maze %1 repeats an earlier one: no other was found on this grid.</source>
        <translation>Labyrinth %1 wiederholt ein früheres: Auf diesem Raster wurde kein weiteres gefunden.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>A .%1 file is for mazes. A Sokoban level can be exported as: %2.</source>
        <translation>Eine .%1-Datei ist für Labyrinthe. Ein Sokoban-Level lässt sich exportieren als: %2.</translation>
    </message>
    <message>
        <source>A .%1 file does not suit this grid. A %2 maze can be exported as: %3.</source>
        <translation>Eine .%1-Datei passt nicht zu diesem Raster. Ein Labyrinth der Art %2 lässt sich exportieren als: %3.</translation>
    </message>
    <message>
        <source>A level on a web page can have 10,000 squares.</source>
        <translation>Ein Level auf einer Webseite kann 10.000 Felder haben.</translation>
    </message>
    <message>
        <source>A web page can have 5,000 levels.</source>
        <translation>Eine Webseite kann 5.000 Level haben.</translation>
    </message>
    <message>
        <source>Level %1 is left out. %2</source>
        <translation>Level %1 wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>Web page to play</source>
        <translation>Webseite zum Spielen</translation>
    </message>
    <message>
        <source>%1 tiles. The map links to your tileset.</source>
        <translation>%1 Kacheln. Die Karte verweist auf Ihren Kachelsatz.</translation>
    </message>
    <message>
        <source>The tileset has no tile for: %1. In Tiled, select a tile and type its role as its Class.</source>
        <translation>Der Kachelsatz hat keine Kachel für: %1. Wählen Sie in Tiled eine Kachel und tragen Sie ihre Rolle als Klasse ein.</translation>
    </message>
    <message>
        <source>The tileset cannot be opened.</source>
        <translation>Der Kachelsatz lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>It is not a tileset. In Tiled, save one as a .tsx or .tsj file.</source>
        <translation>Das ist kein Kachelsatz. Speichern Sie in Tiled einen als .tsx- oder .tsj-Datei.</translation>
    </message>
    <message>
        <source>The tileset&apos;s picture cannot be opened.</source>
        <translation>Das Bild des Kachelsatzes lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Its cells are %1 mm wide, which is too small for a pencil.</source>
        <translation>Die Zellen sind %1 mm breit, das ist zu klein für einen Bleistift.</translation>
    </message>
    <message>
        <source>Maze %1 is easier or harder than the first: no nearer one was found.</source>
        <translation>Labyrinth %1 ist leichter oder schwerer als das erste: Es wurde kein näheres gefunden.</translation>
    </message>
    <message>
        <source>These puzzles have cells as small as %1 mm, too small for a pencil: %2.</source>
        <translation>Diese Rätsel haben Zellen von teils nur %1 mm, zu klein für einen Bleistift: %2.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you discard them, they are gone for good.</source>
        <translation>Nicht gespeicherte Änderungen gehen verloren.</translation>
    </message>
    <message>
        <source>Save “%1” in this format?</source>
        <translation>„%1“ in diesem Format speichern?</translation>
    </message>
    <message>
        <source>%1 To keep everything, cancel and save as a %2 file.</source>
        <translation>%1 Um alles zu behalten, brechen Sie ab und speichern Sie als %2-Datei.</translation>
    </message>
    <message>
        <source>Discard the recovered work?</source>
        <translation>Die gerettete Arbeit verwerfen?</translation>
    </message>
    <message>
        <source>It is then gone for good. Your saved files stay as they are.</source>
        <translation>Sie ist dann endgültig verloren. Ihre gespeicherten Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Saving also keeps the solutions and levels that have been found so far. If you discard them, they are gone for good.</source>
        <translation>Beim Speichern bleiben auch die bisher gefundenen Lösungen und Level erhalten. Wenn Sie sie verwerfen, sind sie endgültig verloren.</translation>
    </message>
    <message>
        <source>“%1” was changed by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>To keep both versions, save yours under another name.</source>
        <translation>Um beide Versionen zu behalten, speichern Sie Ihre unter anderem Namen.</translation>
    </message>
    <message>
        <source>Save under another name?</source>
        <translation>Unter anderem Namen speichern?</translation>
    </message>
    <message>
        <source>Mazes, levels and pictures</source>
        <translation>Labyrinthe, Level und Bilder</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>New &amp;Maze</source>
        <translation>Neues &amp;Labyrinth</translation>
    </message>
    <message>
        <source>Start a maze with thin walls</source>
        <translation>Ein Labyrinth mit dünnen Wänden anlegen</translation>
    </message>
    <message>
        <source>New &amp;Tile Maze</source>
        <translation>Neues &amp;Kachellabyrinth</translation>
    </message>
    <message>
        <source>Start a maze whose walls are whole tiles</source>
        <translation>Ein Labyrinth anlegen, dessen Wände ganze Kacheln sind</translation>
    </message>
    <message>
        <source>New Sokoban &amp;Level</source>
        <translation>Neues Sokoban-Le&amp;vel</translation>
    </message>
    <message>
        <source>Start a Sokoban level</source>
        <translation>Ein Sokoban-Level anlegen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Start a maze or a Sokoban level</source>
        <translation>Ein Labyrinth oder ein Sokoban-Level anlegen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save this file</source>
        <translation>Diese Datei speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save under another name or in another format</source>
        <translation>Unter anderem Namen oder in anderem Format speichern</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Print this, or a worksheet of several</source>
        <translation>Dies oder ein Arbeitsblatt mit mehreren drucken</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>Diesen Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Close Gridwright</source>
        <translation>Gridwright beenden</translation>
    </message>
    <message>
        <source>Save the board, the narration and the pseudocode as they look now</source>
        <translation>Brett, Erläuterung und Pseudocode so speichern, wie sie jetzt aussehen</translation>
    </message>
    <message>
        <source>As &amp;PNG…</source>
        <translation>Als &amp;PNG…</translation>
    </message>
    <message>
        <source>As &amp;SVG…</source>
        <translation>Als &amp;SVG…</translation>
    </message>
    <message>
        <source>Export T&amp;his Step</source>
        <translation>Diesen Sc&amp;hritt exportieren</translation>
    </message>
    <message>
        <source>Make a Puzzle Boo&amp;k…</source>
        <translation>&amp;Rätselbuch erstellen…</translation>
    </message>
    <message>
        <source>Make a book of mazes or Sokoban levels, ready for the printer</source>
        <translation>Ein druckfertiges Buch mit Labyrinthen oder Sokoban-Leveln erstellen</translation>
    </message>
    <message>
        <source>Make a picture, a worksheet, a web page to play, an animation, a model or a game map</source>
        <translation>Ein Bild, ein Arbeitsblatt, eine Webseite zum Spielen, eine Animation, ein Modell oder eine Spielkarte erstellen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This board is drawn with tabs, whose width had to be guessed. Check it, or replace them with spaces.</source>
        <translation>Dieses Brett ist mit Tabulatoren gezeichnet, deren Breite geraten werden musste. Prüfen Sie es, oder ersetzen Sie sie durch Leerzeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to belong to a private alphabet: by the usual one it stands on a goal, which leaves goals over. Write @ for the player and $ for a box.</source>
        <translation>„%1“ gehört wohl zu einem eigenen Alphabet: Im üblichen steht es auf einem Ziel, sodass Ziele übrig bleiben. Schreiben Sie @ für den Spieler und $ für eine Kiste.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a Sokoban board. It is a slip, or from a private alphabet. Use # @ + $ * . and spaces.</source>
        <translation>„%1“ hat auf einem Sokoban-Brett keine Bedeutung. Es ist ein Tippfehler oder stammt aus einem eigenen Alphabet. Verwenden Sie # @ + $ * . und Leerzeichen.</translation>
    </message>
    <message>
        <source>A Sokoban board may be at most %1.</source>
        <translation>Ein Sokoban-Brett darf höchstens %1 groß sein.</translation>
    </message>
    <message>
        <source>The boards in a file may hold at most %1 million squares.</source>
        <translation>Die Bretter einer Datei dürfen höchstens %1 Millionen Felder haben.</translation>
    </message>
    <message>
        <source>This text is no part of the maze, and saving will not keep it.</source>
        <translation>Dieser Text gehört nicht zum Labyrinth und geht beim Speichern verloren.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Dies ist keine Textdatei.</translation>
    </message>
    <message>
        <source>The drawing has %1, but its size calls for %2.</source>
        <translation>Die Zeichnung hat %1, ihre Größe verlangt aber %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>This line of the drawing has %1, but its size calls for %2.</source>
        <translation>Diese Zeile der Zeichnung hat %1, die Größe verlangt aber %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln Zeichen</numerusform>
            <numerusform>%Ln Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Character %1 of the drawing is &quot;%2&quot;, but must be one of &quot;%3&quot;.</source>
        <translation>Zeichen %1 der Zeichnung ist „%2“, muss aber eines von „%3“ sein.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A file may hold at most %1 MB.</source>
        <translation>Eine Datei darf höchstens %1 MB groß sein.</translation>
    </message>
    <message>
        <source>Cannot read it: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>Dies ist ein Ordner. Wählen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>Cannot save it: %1.</source>
        <translation>Speichern nicht möglich: %1.</translation>
    </message>
    <message>
        <source>%1 holds a maze, and was left out.</source>
        <translation>%1 enthält ein Labyrinth und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The levels in a folder may hold at most %1 MB.</source>
        <translation>Die Level eines Ordners dürfen höchstens %1 MB umfassen.</translation>
    </message>
    <message>
        <source>This folder holds no Sokoban level. %1</source>
        <translation>Dieser Ordner enthält kein Sokoban-Level. %1</translation>
    </message>
    <message>
        <source>This looks like a level in a private alphabet, with &quot;%1&quot; for walls. Gridwright does not guess at those. Draw walls with #.</source>
        <translation>Dies sieht aus wie ein Level in einem eigenen Alphabet, mit „%1“ für Wände. Gridwright errät solche Alphabete nicht. Zeichnen Sie Wände mit #.</translation>
    </message>
    <message>
        <source>This format holds only one floor of plain squares. Save the maze as .maze.</source>
        <translation>Dieses Format fasst nur eine Etage aus einfachen Quadraten. Speichern Sie das Labyrinth als .maze.</translation>
    </message>
    <message>
        <source>%1: the name of a maze file must end in one of: %2.</source>
        <translation>%1: Der Name einer Labyrinthdatei muss eine dieser Endungen haben: %2.</translation>
    </message>
    <message>
        <source>%1: the name of a Sokoban file must end in one of: %2.</source>
        <translation>%1: Der Name einer Sokoban-Datei muss eine dieser Endungen haben: %2.</translation>
    </message>
    <message>
        <source>Cell %1 cannot be like this. It disagrees with its neighbours, or with an earlier drawing.</source>
        <translation>Zelle %1 ist so nicht möglich. Sie widerspricht ihren Nachbarn oder einer früheren Zeichnung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid %2. Write it like this: %3</source>
        <translation>„%1“ ist kein gültiger Wert für %2. Schreiben Sie ihn so: %3</translation>
    </message>
    <message>
        <source>%1 must be %2 or %3, not &quot;%4&quot;.</source>
        <translation>%1 muss %2 oder %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>Expected &quot;key: value&quot;, or &quot;map:&quot; before the drawing.</source>
        <translation>Erwartet wurde „Schlüssel: Wert“ oder „map:“ vor der Zeichnung.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Cell %1 lies outside this %2 maze.</source>
        <translation>Zelle %1 liegt außerhalb dieses Labyrinths der Größe %2.</translation>
    </message>
    <message>
        <source>This maze is in format version %1, but this Gridwright reads only up to version %2. Open it with a newer Gridwright.</source>
        <translation>Dieses Labyrinth hat die Formatversion %1, aber dieses Gridwright liest nur bis Version %2. Öffnen Sie es mit einem neueren Gridwright.</translation>
    </message>
    <message>
        <source>A line such as &quot;size: 80x60&quot; must come before the drawing.</source>
        <translation>Vor der Zeichnung muss eine Zeile wie „size: 80x60“ stehen.</translation>
    </message>
    <message>
        <source>A weave maze has thin walls, not tiles.</source>
        <translation>Ein Geflechtlabyrinth hat dünne Wände, keine Kacheln.</translation>
    </message>
    <message>
        <source>The file ends before its &quot;map:&quot; line.</source>
        <translation>Die Datei endet vor ihrer Zeile „map:“.</translation>
    </message>
    <message>
        <source>Gridwright maze</source>
        <translation>Gridwright-Labyrinth</translation>
    </message>
    <message>
        <source>The list ends at cell %2, but a maze of %1 has more cells.</source>
        <translation>Die Liste endet bei Zelle %2, aber ein Labyrinth der Größe %1 hat mehr Zellen.</translation>
    </message>
    <message>
        <source>Cell %1 is listed twice.</source>
        <translation>Zelle %1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>Cell %1 leaves the outer wall open.</source>
        <translation>Zelle %1 lässt die Außenwand offen.</translation>
    </message>
    <message>
        <source>Cells %2 and %1 disagree about the wall between them.</source>
        <translation>Die Zellen %2 und %1 widersprechen sich bei der Wand zwischen ihnen.</translation>
    </message>
    <message>
        <source>Expected x and y, and then 0 or 1 for the walls to the north, east, south and west.</source>
        <translation>Erwartet wurden x und y, dann 0 oder 1 für die Wände im Norden, Osten, Süden und Westen.</translation>
    </message>
    <message>
        <source>Micromouse maze in numbers</source>
        <translation>Micromouse-Labyrinth in Zahlen</translation>
    </message>
    <message>
        <source>Micromouse maze in bytes</source>
        <translation>Micromouse-Labyrinth in Bytes</translation>
    </message>
    <message>
        <source>The drawing breaks off here. Expected a line of posts and walls.</source>
        <translation>Die Zeichnung bricht hier ab. Erwartet wurde eine Zeile aus Pfosten und Wänden.</translation>
    </message>
    <message>
        <source>This line does not fit the top wall of the drawing, which is %1 characters long.</source>
        <translation>Diese Zeile passt nicht zur oberen Wand der Zeichnung, die %1 Zeichen lang ist.</translation>
    </message>
    <message>
        <source>A cell holds &quot;%1&quot;. It may hold only S for the start or G for a goal.</source>
        <translation>Eine Zelle enthält „%1“. Erlaubt sind nur S für den Start und G für ein Ziel.</translation>
    </message>
    <message>
        <source>This is a second start. A maze has only one.</source>
        <translation>Dies ist ein zweiter Start. Ein Labyrinth hat nur einen.</translation>
    </message>
    <message>
        <source>The outer wall has a third gap here. It may have one way in and one way out.</source>
        <translation>Die Außenwand hat hier eine dritte Lücke. Erlaubt sind ein Eingang und ein Ausgang.</translation>
    </message>
    <message>
        <source>A micromouse drawing holds only one floor of squares with thin walls. Save the maze as .maze.</source>
        <translation>Eine Micromouse-Zeichnung fasst nur eine Etage aus Quadraten mit dünnen Wänden. Speichern Sie das Labyrinth als .maze.</translation>
    </message>
    <message>
        <source>A micromouse drawing keeps only the walls, the start and the goals: no title, author, seed, terrain or mask.</source>
        <translation>Eine Micromouse-Zeichnung speichert nur Wände, Start und Ziele, nicht aber Titel, Autor, Startwert, Gelände oder Maske.</translation>
    </message>
    <message>
        <source>A micromouse drawing needs the start and the goal in two cells, or it reopens with others.</source>
        <translation>In einer Micromouse-Zeichnung müssen Start und Ziel in zwei Zellen liegen, sonst liegen sie beim nächsten Öffnen woanders.</translation>
    </message>
    <message>
        <source>Micromouse drawing</source>
        <translation>Micromouse-Zeichnung</translation>
    </message>
    <message>
        <source>Expected &quot;height&quot; and &quot;width&quot;, each with a number, and then &quot;map&quot;.</source>
        <translation>Erwartet wurden „height“ und „width“, je mit einer Zahl, und dann „map“.</translation>
    </message>
    <message>
        <source>A Moving AI map keeps only tiles of floor and wall: no thin walls, start, goal, terrain, title or seed.</source>
        <translation>Eine Moving-AI-Karte speichert nur Boden- und Wandkacheln, nicht aber dünne Wände, Start, Ziel, Gelände, Titel oder Startwert.</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving-AI-Karte</translation>
    </message>
    <message>
        <source>No moves were found. They are written with the letters l, u, r and d.</source>
        <translation>Keine Züge gefunden. Sie werden mit den Buchstaben l, u, r und d geschrieben.</translation>
    </message>
    <message>
        <source>No level was found: it is empty.</source>
        <translation>Kein Level gefunden: Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>No level was found. These look like Moving AI queries, which go with a map: gridwright-cli solve MAP --scenarios FILE.</source>
        <translation>Kein Level gefunden. Dies sieht nach Moving-AI-Anfragen aus, die zu einer Karte gehören: gridwright-cli solve MAP --scenarios FILE.</translation>
    </message>
    <message>
        <source>No level was found, only moves. Open their level: a .sol file of the same name is read with it.</source>
        <translation>Kein Level gefunden, nur Züge. Öffnen Sie das zugehörige Level: Eine gleichnamige .sol-Datei wird mitgelesen.</translation>
    </message>
    <message>
        <source>The run-length counts in this file expand to more than %1 MB.</source>
        <translation>Die Lauflängen in dieser Datei ergeben entpackt mehr als %1 MB.</translation>
    </message>
    <message>
        <source>This is no scenario file. One starts with &quot;version 1&quot;.</source>
        <translation>Dies ist keine Szenariodatei. Eine solche beginnt mit „version 1“.</translation>
    </message>
    <message>
        <source>Expected nine fields: bucket, map, width, height, start x and y, goal x and y, and length.</source>
        <translation>Erwartet wurden neun Felder: Gruppe, Karte, Breite, Höhe, x und y des Starts, x und y des Ziels sowie Länge.</translation>
    </message>
    <message>
        <source>This query is for a map of %1, but the map is %2. Gridwright does not rescale maps.</source>
        <translation>Diese Anfrage gilt für eine Karte der Größe %1, die Karte misst aber %2. Gridwright skaliert keine Karten.</translation>
    </message>
    <message>
        <source>It holds no query for %1.</source>
        <translation>Die Datei enthält keine Anfrage für %1.</translation>
    </message>
    <message>
        <source>No level was found: there is no Level element in a LevelCollection.</source>
        <translation>Kein Level gefunden: Es gibt kein Level-Element in einer LevelCollection.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>solutions and saved games</source>
        <translation>Lösungen und Spielstände</translation>
    </message>
    <message>
        <source>notes on levels</source>
        <translation>Notizen zu Leveln</translation>
    </message>
    <message>
        <source>the mark that a level is for another game</source>
        <translation>der Vermerk, dass ein Level für ein anderes Spiel ist</translation>
    </message>
    <message>
        <source>hidden remarks</source>
        <translation>versteckte Anmerkungen</translation>
    </message>
    <message>
        <source>control characters</source>
        <translation>Steuerzeichen</translation>
    </message>
    <message>
        <source>An .slc file drops: %1.</source>
        <translation>In einer .slc-Datei geht Folgendes verloren: %1.</translation>
    </message>
    <message>
        <source>Sokoban collection in XML</source>
        <translation>Sokoban-Sammlung in XML</translation>
    </message>
    <message>
        <source>This comment runs to line %1, so the boards in it are notes and not levels.</source>
        <translation>Dieser Kommentar reicht bis Zeile %1, daher sind die Bretter darin Notizen und keine Level.</translation>
    </message>
    <message>
        <source>Sokoban collection</source>
        <translation>Sokoban-Sammlung</translation>
    </message>
    <message>
        <source>This is not a row of the %1 board that line %2 announces.</source>
        <translation>Dies ist keine Reihe des Bretts der Größe %1, das Zeile %2 ankündigt.</translation>
    </message>
    <message>
        <source>No Sokoban level was found. A board needs three rows, with walls round them.</source>
        <translation>Kein Sokoban-Level gefunden. Ein Brett braucht drei Reihen, von Wänden umgeben.</translation>
    </message>
    <message>
        <source>This board stops after two rows. Is the rest missing?</source>
        <translation>Dieses Brett endet nach zwei Reihen. Fehlt der Rest?</translation>
    </message>
    <message>
        <source>These levels are for %1, which is not Sokoban.</source>
        <translation>Diese Level sind für %1, nicht für Sokoban.</translation>
    </message>
    <message>
        <source>This level is for %1, which is not Sokoban.</source>
        <translation>Dieses Level ist für %1, nicht für Sokoban.</translation>
    </message>
    <message>
        <source>These moves solve none of the levels, and were left out.</source>
        <translation>Diese Züge lösen keines der Level und wurden ausgelassen.</translation>
    </message>
    <message>
        <source>A file may hold at most %1 million lines.</source>
        <translation>Eine Datei darf höchstens %1 Millionen Zeilen haben.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more warning(s).</source>
        <translation>
            <numerusform>Und %Ln weitere Warnung.</numerusform>
            <numerusform>Und %Ln weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shape is blank. Draw it in a dark colour, or with any characters but spaces and dots.</source>
        <translation>Die Form ist leer. Zeichnen Sie sie in dunkler Farbe oder mit beliebigen Zeichen außer Leerzeichen und Punkten.</translation>
    </message>
    <message>
        <source>A shape drawn in text may have at most %1 rows and columns.</source>
        <translation>Eine als Text gezeichnete Form darf höchstens %1 Zeilen und Spalten haben.</translation>
    </message>
    <message>
        <source>This row is drawn with a tab, which could be of any width. Use spaces.</source>
        <translation>Diese Reihe enthält einen Tabulator, der beliebig breit sein kann. Verwenden Sie Leerzeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a maze. Use # for a wall, a space for floor, S for the start and G for a goal.</source>
        <translation>„%1“ hat in einem Labyrinth keine Bedeutung. Verwenden Sie # für eine Wand, ein Leerzeichen für Boden, S für den Start und G für ein Ziel.</translation>
    </message>
    <message>
        <source>No maze was found. Draw its walls with #.</source>
        <translation>Kein Labyrinth gefunden. Zeichnen Sie seine Wände mit #.</translation>
    </message>
    <message>
        <source>%1 was taken for the start and %2 for the goal.</source>
        <translation>%1 gilt als Start und %2 als Ziel.</translation>
    </message>
    <message>
        <source>A blank line splits the drawing. A file holds one maze, and a row of only floor needs a dot.</source>
        <translation>Eine Leerzeile teilt die Zeichnung. Eine Datei enthält nur ein Labyrinth, und eine Reihe nur aus Boden braucht einen Punkt.</translation>
    </message>
    <message>
        <source>A text grid has only tiles of floor and wall: no terrain, mask, title or seed.</source>
        <translation>Ein Textraster hat nur Boden- und Wandkacheln, nicht aber Gelände, Maske, Titel oder Startwert.</translation>
    </message>
    <message>
        <source>A text grid turns thin walls into tiles, and keeps no title, author, generator or seed.</source>
        <translation>Ein Textraster macht aus dünnen Wänden Kacheln und speichert weder Titel noch Autor, Generator oder Startwert.</translation>
    </message>
    <message>
        <source>A text grid keeps no title, author, generator or seed.</source>
        <translation>Ein Textraster speichert weder Titel noch Autor, Generator oder Startwert.</translation>
    </message>
    <message>
        <source>A text grid has a closed border, so a wall is added round this maze.</source>
        <translation>Ein Textraster hat einen geschlossenen Rand, daher wird dieses Labyrinth mit einer Wand umgeben.</translation>
    </message>
    <message>
        <source>A text grid needs the start and the goal on two floor tiles, or it reopens with others.</source>
        <translation>In einem Textraster müssen Start und Ziel auf zwei Bodenkacheln liegen, sonst liegen sie beim nächsten Öffnen woanders.</translation>
    </message>
    <message>
        <source>Maze as a text grid</source>
        <translation>Labyrinth als Textraster</translation>
    </message>
    <message>
        <source>Cannot write in %1.</source>
        <translation>In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 was left by a newer Gridwright. Restore it with that one.</source>
        <translation>%1 stammt von einem neueren Gridwright. Verwenden Sie dieses zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be restored.</source>
        <translation>%1 ist beschädigt und kann nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>%1 This one was left out.</source>
        <translation>%1 Dieses wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A board cannot hold &quot;%1&quot;.</source>
        <translation>Ein Spielfeld kann „%1“ nicht enthalten.</translation>
    </message>
    <message>
        <source>%1 The whole of it is in %2.</source>
        <translation>%1 Der vollständige Inhalt steht in %2.</translation>
    </message>
    <message>
        <source>This is a folder. Name a file.</source>
        <translation>Das ist ein Ordner. Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Only its moves were read.</source>
        <translation>Nur die Züge wurden gelesen.</translation>
    </message>
    <message>
        <source>After the map come only &quot;stairs:&quot;, &quot;tiles:&quot;, &quot;costs:&quot; and &quot;letters:&quot;, not &quot;%1:&quot;.</source>
        <translation>Nach der Karte folgen nur „stairs:“, „tiles:“, „costs:“ und „letters:“, nicht „%1:“.</translation>
    </message>
    <message>
        <source>The gaps in its outer wall would be closed.</source>
        <translation>Die Lücken in der Außenwand würden geschlossen.</translation>
    </message>
    <message>
        <source>This text is not in %1, so some characters could not be read.</source>
        <translation>Dieser Text ist nicht in %1 kodiert, daher waren einige Zeichen nicht lesbar.</translation>
    </message>
    <message>
        <source>There is a zero byte, so this is not a text file, unless it is in UTF-16. Nor is it a picture or a micromouse maze.</source>
        <translation>Die Datei enthält ein Nullbyte, ist also keine Textdatei, außer in UTF-16. Sie ist auch weder ein Bild noch ein Micromouse-Labyrinth.</translation>
    </message>
    <message>
        <source>Saving over it would lose part of it, so choose another name. The cause: %1</source>
        <translation>Beim Überschreiben ginge ein Teil verloren. Wählen Sie daher einen anderen Namen. Die Ursache: %1</translation>
    </message>
    <message>
        <source>Another program has changed it meanwhile, so it was left alone.</source>
        <translation>Ein anderes Programm hat die Datei inzwischen geändert, daher blieb sie unberührt.</translation>
    </message>
    <message>
        <source>It holds no query for %1. Its first is for %2, and a map must have the name that its queries give.</source>
        <translation>Sie enthält keine Anfrage für %1. Die erste gilt für %2, und eine Karte muss so heißen, wie ihre Anfragen es angeben.</translation>
    </message>
    <message>
        <source>The XML is broken here. %1</source>
        <translation>Das XML ist hier fehlerhaft. %1</translation>
    </message>
    <message>
        <source>An .slc file may not define entities of its own.</source>
        <translation>Eine .slc-Datei darf keine eigenen Entitäten definieren.</translation>
    </message>
    <message>
        <source>This part of the XML is not kept.</source>
        <translation>Dieser Teil des XML bleibt nicht erhalten.</translation>
    </message>
    <message>
        <source>The text round this row is not kept.</source>
        <translation>Der Text um diese Reihe bleibt nicht erhalten.</translation>
    </message>
    <message>
        <source>A text grid is written with only #, S, G and spaces, not &quot;%1&quot;.</source>
        <translation>Ein Textraster wird nur mit #, S, G und Leerzeichen geschrieben, nicht mit „%1“.</translation>
    </message>
    <message>
        <source>Not all of it could be read when this work was begun.</source>
        <translation>Zu Beginn dieser Arbeit ließ sie sich nicht vollständig lesen.</translation>
    </message>
    <message>
        <source>%1 Also: %2</source>
        <translation>%1 Außerdem: %2</translation>
    </message>
    <message>
        <source>No level was found. Gridwright reads Sokoban and maze files, grids in any symbols, and pictures of mazes and levels.</source>
        <translation>Kein Level gefunden. Gridwright liest Sokoban- und Labyrinthdateien, Raster in beliebigen Zeichen sowie Bilder von Labyrinthen und Leveln.</translation>
    </message>
    <message>
        <source>Gridwright takes only the maze or the levels from this kind of file.</source>
        <translation>Aus dieser Art von Datei übernimmt Gridwright nur das Labyrinth oder die Level.</translation>
    </message>
    <message>
        <source>The board was taken from a web address. %1</source>
        <translation>Das Spielfeld stammt aus einer Webadresse. %1</translation>
    </message>
    <message>
        <source>This file says what each cell is, so it takes no legend and no number of cells.</source>
        <translation>Diese Datei legt jede Zelle selbst fest und nimmt daher weder Legende noch Zellenzahl an.</translation>
    </message>
    <message>
        <source>It is a picture, which opens only by itself.</source>
        <translation>Es ist ein Bild und lässt sich nur einzeln öffnen.</translation>
    </message>
    <message>
        <source>Some of its symbols could not be read.</source>
        <translation>Einige seiner Zeichen waren nicht lesbar.</translation>
    </message>
    <message>
        <source>A wall is drawn as &quot;%1&quot;. It must be a line or a space.</source>
        <translation>Eine Wand ist als „%1“ gezeichnet. Sie muss ein Strich oder ein Leerzeichen sein.</translation>
    </message>
    <message>
        <source>Only a .maze file keeps scenes.</source>
        <translation>Nur eine .maze-Datei behält Szenen.</translation>
    </message>
    <message>
        <source>A scene can solve or generate, but not both.</source>
        <translation>Eine Szene kann lösen oder erzeugen, aber nicht beides.</translation>
    </message>
    <message>
        <source>A maze can have at most %1 scenes.</source>
        <translation>Ein Labyrinth kann höchstens %1 Szenen haben.</translation>
    </message>
    <message>
        <source>Only a .maze file keeps the sides that you chose for openings.</source>
        <translation>Nur eine .maze-Datei behält die Seiten, die Sie für Öffnungen gewählt haben.</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Joins two whole sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>In the maze</source>
        <translation>Im Labyrinth</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>Binary space partition</source>
        <translation>Binäre Raumteilung</translation>
    </message>
    <message>
        <source>Halves the map again and again, with a room in each piece.</source>
        <translation>Halbiert die Karte immer wieder, mit einem Raum in jedem Stück.</translation>
    </message>
    <message>
        <source>Split a large area, and do each half</source>
        <translation>Teile große Flächen, dann jede Hälfte</translation>
    </message>
    <message>
        <source>Split an area along the line from %1.</source>
        <translation>Eine Fläche entlang der Linie ab %1 geteilt.</translation>
    </message>
    <message>
        <source>Dig a room in a small one</source>
        <translation>Grabe in kleine einen Raum</translation>
    </message>
    <message>
        <source>Placed a room round %1.</source>
        <translation>Einen Raum um %1 angelegt.</translation>
    </message>
    <message>
        <source>Join the halves by a corridor</source>
        <translation>Verbinde die Hälften per Korridor</translation>
    </message>
    <message>
        <source>Dug the corridor on to %1.</source>
        <translation>Den Korridor bis %1 weitergegraben.</translation>
    </message>
    <message>
        <source>A split</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>Piece size</source>
        <translation>Stückgröße</translation>
    </message>
    <message>
        <source>No split leaves a piece narrower than this.</source>
        <translation>Keine Teilung hinterlässt ein schmaleres Stück.</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>Korridorbreite</translation>
    </message>
    <message>
        <source>The width of a corridor, in cells.</source>
        <translation>Die Breite eines Korridors in Zellen.</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>A cellular automaton smooths random noise into natural caverns.</source>
        <translation>Ein zellulärer Automat glättet Zufallsrauschen zu natürlichen Höhlen.</translation>
    </message>
    <message>
        <source>Scatter floor at random</source>
        <translation>Verstreue zufällig Boden</translation>
    </message>
    <message>
        <source>Scattered floor along the row of %1.</source>
        <translation>Boden in der Reihe von %1 verstreut.</translation>
    </message>
    <message>
        <source>Make each cell like most around it</source>
        <translation>Gleiche jede Zelle dem Umfeld an</translation>
    </message>
    <message>
        <source>Smoothed the row of %1.</source>
        <translation>Die Reihe von %1 geglättet.</translation>
    </message>
    <message>
        <source>Widen the caves if little is left</source>
        <translation>Weite die Höhlen, falls wenig bleibt</translation>
    </message>
    <message>
        <source>Widened the caves in the row of %1.</source>
        <translation>Die Höhlen in der Reihe von %1 geweitet.</translation>
    </message>
    <message>
        <source>Tunnel between the caves</source>
        <translation>Verbinde die Höhlen per Tunnel</translation>
    </message>
    <message>
        <source>Dug a tunnel through %1.</source>
        <translation>Einen Tunnel durch %1 gegraben.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>The share of cells that start solid.</source>
        <translation>Der Anteil der Zellen, die anfangs massiv sind.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>How many generations the automaton runs.</source>
        <translation>Wie viele Generationen der Automat läuft.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Grown rooms</source>
        <translation>Gewachsene Räume</translation>
    </message>
    <message>
        <source>Organic rooms grow cell by cell, and floods find the corridors.</source>
        <translation>Organische Räume wachsen Zelle um Zelle, und Fluten finden die Korridore.</translation>
    </message>
    <message>
        <source>Seed each room from the bank</source>
        <translation>Beginne jeden Raum aus dem Vorrat</translation>
    </message>
    <message>
        <source>Drew %1 from the bank of free cells, to start a room.</source>
        <translation>%1 aus dem Vorrat freier Zellen gezogen, um einen Raum zu beginnen.</translation>
    </message>
    <message>
        <source>Add free neighbours at random</source>
        <translation>Füge zufällig freie Nachbarn an</translation>
    </message>
    <message>
        <source>Grew the room into %1.</source>
        <translation>Den Raum auf %1 ausgedehnt.</translation>
    </message>
    <message>
        <source>Take its buffer from the bank</source>
        <translation>Nimm seinen Puffer vom Vorrat</translation>
    </message>
    <message>
        <source>Closed the cells round the room at %1 to other rooms.</source>
        <translation>Die Zellen rund um den Raum bei %1 für andere Räume gesperrt.</translation>
    </message>
    <message>
        <source>For each link between rooms:</source>
        <translation>Für jede Raumverbindung:</translation>
    </message>
    <message>
        <source>Linked the room at %1 to another.</source>
        <translation>Den Raum bei %1 mit einem anderen verbunden.</translation>
    </message>
    <message>
        <source>Flood, avoiding other rooms</source>
        <translation>Flute, meide andere Räume</translation>
    </message>
    <message>
        <source>Spread the flood from %1.</source>
        <translation>Die Flut von %1 aus ausgebreitet.</translation>
    </message>
    <message>
        <source>Dig along the pointers back</source>
        <translation>Grabe den Zeigern nach zurück</translation>
    </message>
    <message>
        <source>Dug the corridor back to %1.</source>
        <translation>Den Korridor zurück bis %1 gegraben.</translation>
    </message>
    <message>
        <source>Buffer zone</source>
        <translation>Pufferzone</translation>
    </message>
    <message>
        <source>Flooded; points back</source>
        <translation>Geflutet; zeigt zurück</translation>
    </message>
    <message>
        <source>New corridor</source>
        <translation>Neuer Korridor</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>How many rooms to grow, if they fit.</source>
        <translation>Wie viele Räume wachsen sollen, sofern sie passen.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Füllgrad</translation>
    </message>
    <message>
        <source>The share of the grid that the rooms aim to fill.</source>
        <translation>Der Anteil des Rasters, den die Räume füllen sollen.</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>The least width of rock between two rooms.</source>
        <translation>Die Mindestdicke des Felsens zwischen zwei Räumen.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Which rooms are joined.</source>
        <translation>Welche Räume verbunden werden.</translation>
    </message>
    <message>
        <source>Each to the next</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>Spanning tree</source>
        <translation>Spannbaum</translation>
    </message>
    <message>
        <source>Extra loops</source>
        <translation>Extraschleifen</translation>
    </message>
    <message>
        <source>How many more links to add.</source>
        <translation>Wie viele Verbindungen hinzukommen.</translation>
    </message>
    <message>
        <source>Rooms and mazes</source>
        <translation>Räume und Labyrinthe</translation>
    </message>
    <message>
        <source>Rectangular rooms, joined by what is left of a maze between them.</source>
        <translation>Rechteckige Räume, verbunden durch die Reste eines Labyrinths dazwischen.</translation>
    </message>
    <message>
        <source>Place rooms that do not overlap</source>
        <translation>Setze Räume ohne Überlappung</translation>
    </message>
    <message>
        <source>Fill the rest with mazes</source>
        <translation>Fülle den Rest mit Labyrinthen</translation>
    </message>
    <message>
        <source>Carved the maze on to %1.</source>
        <translation>Das Labyrinth bis %1 weitergegraben.</translation>
    </message>
    <message>
        <source>Open doors until all is joined</source>
        <translation>Öffne Türen, bis alles verbunden ist</translation>
    </message>
    <message>
        <source>Opened a door at %1.</source>
        <translation>Eine Tür bei %1 geöffnet.</translation>
    </message>
    <message>
        <source>Fill dead ends in</source>
        <translation>Fülle Sackgassen auf</translation>
    </message>
    <message>
        <source>Filled in the dead end at %1.</source>
        <translation>Die Sackgasse bei %1 aufgefüllt.</translation>
    </message>
    <message>
        <source>Room size</source>
        <translation>Raumgröße</translation>
    </message>
    <message>
        <source>The longest side of a room.</source>
        <translation>Die längste Seite eines Raums.</translation>
    </message>
    <message>
        <source>Extra doors</source>
        <translation>Extratüren</translation>
    </message>
    <message>
        <source>The chance of each door that is not needed.</source>
        <translation>Die Wahrscheinlichkeit für jede Tür, die nicht nötig ist.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>The share of dead ends to keep.</source>
        <translation>Der Anteil der Sackgassen, die bleiben.</translation>
    </message>
    <message>
        <source>Open some rooms</source>
        <translation>Öffne einige Räume</translation>
    </message>
    <message>
        <source>Opened the walls of %1, inside a room.</source>
        <translation>Die Wände von %1 in einem Raum geöffnet.</translation>
    </message>
    <message>
        <source>Open some straight corridors</source>
        <translation>Öffne einige gerade Korridore</translation>
    </message>
    <message>
        <source>Opened the walls of %1, along a corridor.</source>
        <translation>Die Wände von %1 entlang eines Korridors geöffnet.</translation>
    </message>
    <message>
        <source>Remove some random walls</source>
        <translation>Entferne zufällige Wände</translation>
    </message>
    <message>
        <source>Removed a random wall of %1.</source>
        <translation>Eine zufällige Wand von %1 entfernt.</translation>
    </message>
    <message>
        <source>Open dead ends into loops</source>
        <translation>Öffne Sackgassen zu Schleifen</translation>
    </message>
    <message>
        <source>Gave the dead end at %1 a second way out.</source>
        <translation>Der Sackgasse bei %1 einen zweiten Ausgang gegeben.</translation>
    </message>
    <message>
        <source>Move start and goal far apart</source>
        <translation>Rücke Start und Ziel auseinander</translation>
    </message>
    <message>
        <source>Put the start and the goal at the ends of the longest route.</source>
        <translation>Start und Ziel an die Enden des längsten Wegs gesetzt.</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Remove walls</source>
        <translation>Durchbrüche</translation>
    </message>
    <message>
        <source>How many random walls to remove. Each makes a loop.</source>
        <translation>Wie viele zufällige Wände entfernt werden. Jede ergibt eine Schleife.</translation>
    </message>
    <message>
        <source>How many open rooms to carve.</source>
        <translation>Wie viele offene Räume gegraben werden.</translation>
    </message>
    <message>
        <source>The longest side of an open room.</source>
        <translation>Die längste Seite eines offenen Raums.</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>Korridore</translation>
    </message>
    <message>
        <source>How many straight corridors to carve.</source>
        <translation>Wie viele gerade Korridore gegraben werden.</translation>
    </message>
    <message>
        <source>The width of a straight corridor, in cells.</source>
        <translation>Die Breite eines geraden Korridors in Zellen.</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>Stutzen</translation>
    </message>
    <message>
        <source>How many cells to fill in from the tip of every dead end.</source>
        <translation>Wie viele Zellen vom Ende jeder Sackgasse her aufgefüllt werden.</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>Start und Ziel</translation>
    </message>
    <message>
        <source>Where the start and the goal go.</source>
        <translation>Wohin Start und Ziel kommen.</translation>
    </message>
    <message>
        <source>Furthest apart</source>
        <translation>Größter Abstand</translation>
    </message>
    <message>
        <source>%1 lays out rectangles, so it needs a square grid.</source>
        <translation>„%1“ legt Rechtecke an und braucht daher ein Quadratraster.</translation>
    </message>
    <message>
        <source>A dungeon is dug out of one full floor, with no stairs, tunnels or mask.</source>
        <translation>Ein Dungeon wird aus einer vollen Etage gegraben, ohne Treppen, Tunnel oder Maske.</translation>
    </message>
    <message>
        <source>Each side of a dungeon must be from %1 to %2 cells.</source>
        <translation>Jede Seite eines Dungeons muss %1 bis %2 Zellen lang sein.</translation>
    </message>
    <message>
        <source>%1 works on whole rows of squares, so it needs a square grid without a mask.</source>
        <translation>„%1“ arbeitet mit ganzen Reihen von Quadraten und braucht daher ein Quadratraster ohne Maske.</translation>
    </message>
    <message>
        <source>Only a square maze can have tiles for walls.</source>
        <translation>Nur ein Labyrinth im Quadratraster kann Kacheln als Wände haben.</translation>
    </message>
    <message>
        <source>Each side of a tile maze must be from 3 to %1 cells.</source>
        <translation>Jede Seite eines Kachellabyrinths muss 3 bis %1 Zellen lang sein.</translation>
    </message>
    <message>
        <source>Rework this maze</source>
        <translation>Labyrinth überarbeiten</translation>
    </message>
    <message>
        <source>Keeps the walls as they are, and adds only the finishing touches.</source>
        <translation>Lässt die Wände, wie sie sind, und fügt nur den Feinschliff hinzu.</translation>
    </message>
    <message>
        <source>Latest change</source>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>The finishing touches move thin walls, and this maze is made of tiles.</source>
        <translation>Der Feinschliff ändert dünne Wände, aber dieses Labyrinth besteht aus Kacheln.</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Aldous-Broder</translation>
    </message>
    <message>
        <source>One long random walk. Every maze is equally likely, but it is slow.</source>
        <translation>Eine lange Irrfahrt. Jedes Labyrinth ist gleich wahrscheinlich, aber es dauert.</translation>
    </message>
    <message>
        <source>Stand on a random cell</source>
        <translation>Beginne auf zufälliger Zelle</translation>
    </message>
    <message>
        <source>Started at %1.</source>
        <translation>Bei %1 begonnen.</translation>
    </message>
    <message>
        <source>Until every cell is reached:</source>
        <translation>Bis jede Zelle erreicht ist:</translation>
    </message>
    <message>
        <source>Step to a random neighbour</source>
        <translation>Gehe zu zufälligem Nachbarn</translation>
    </message>
    <message>
        <source>Stepped to %1, which is in the maze already.</source>
        <translation>Zu Zelle %1 gegangen, die schon zum Labyrinth gehört.</translation>
    </message>
    <message>
        <source>If it is new, carve the way in</source>
        <translation>Ist er neu, grabe den Zugang</translation>
    </message>
    <message>
        <source>Stepped to %1 for the first time, and carved the way in.</source>
        <translation>Erstmals nach %1 gegangen und den Zugang gegraben.</translation>
    </message>
    <message>
        <source>The walker</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Recursive backtracker</source>
        <translation>Rekursives Backtracking</translation>
    </message>
    <message>
        <source>Wanders until it is stuck, then backs up. Long, winding corridors.</source>
        <translation>Wandert, bis es nicht weitergeht, und kehrt dann um. Lange, gewundene Gänge.</translation>
    </message>
    <message>
        <source>Push a random cell</source>
        <translation>Staple eine zufällige Zelle</translation>
    </message>
    <message>
        <source>While the stack is not empty:</source>
        <translation>Solange der Stapel nicht leer ist:</translation>
    </message>
    <message>
        <source>If the top has a new neighbour:</source>
        <translation>Hat die oberste neue Nachbarn:</translation>
    </message>
    <message>
        <source>Carve to one, and push it</source>
        <translation>Grabe zu einem, staple ihn</translation>
    </message>
    <message>
        <source>Carved to %1, a new neighbour, and pushed it.</source>
        <translation>Zum neuen Nachbarn %1 gegraben und ihn auf den Stapel gelegt.</translation>
    </message>
    <message>
        <source>Otherwise pop the top</source>
        <translation>Sonst entferne die oberste</translation>
    </message>
    <message>
        <source>Popped %1, which has no new neighbour.</source>
        <translation>%1 hat keinen neuen Nachbarn und wurde vom Stapel genommen.</translation>
    </message>
    <message>
        <source>Top of the stack</source>
        <translation>Oben im Stapel</translation>
    </message>
    <message>
        <source>On the stack</source>
        <translation>Im Stapel</translation>
    </message>
    <message>
        <source>Straightness</source>
        <translation>Geradlinigkeit</translation>
    </message>
    <message>
        <source>The chance of going straight on without a look at the other ways.</source>
        <translation>Die Wahrscheinlichkeit, geradeaus zu gehen, ohne die anderen Wege anzusehen.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Binärbaum</translation>
    </message>
    <message>
        <source>The simplest of all. Every passage drains towards the first cell.</source>
        <translation>Das einfachste Verfahren. Jeder Gang führt zur ersten Zelle hin.</translation>
    </message>
    <message>
        <source>For each cell but the first:</source>
        <translation>Für jede Zelle außer der ersten:</translation>
    </message>
    <message>
        <source>Left %1 alone, as the root.</source>
        <translation>%1 als Wurzel unverändert gelassen.</translation>
    </message>
    <message>
        <source>Carve one way that leads nearer to the first: up or left, on squares</source>
        <translation>Grabe zur ersten hin (z. B. oben, links)</translation>
    </message>
    <message>
        <source>Tossed a coin, and carved from %1 towards the root.</source>
        <translation>Eine Münze geworfen und von %1 zur Wurzel hin gegraben.</translation>
    </message>
    <message>
        <source>Current cell</source>
        <translation>Aktuelle Zelle</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Tendenz</translation>
    </message>
    <message>
        <source>The chance of carving up instead of left.</source>
        <translation>Die Wahrscheinlichkeit, nach oben statt nach links zu graben.</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>Rekursive Teilung</translation>
    </message>
    <message>
        <source>Builds walls instead of carving. Long straight lines, and boxes in boxes.</source>
        <translation>Baut Wände, statt zu graben. Lange Geraden und Kammern in Kammern.</translation>
    </message>
    <message>
        <source>Push the whole grid as a chamber</source>
        <translation>Staple das ganze Raster als Kammer</translation>
    </message>
    <message>
        <source>While chambers are stacked:</source>
        <translation>Solange Kammern gestapelt sind:</translation>
    </message>
    <message>
        <source>Cut the top one with a wall that has one gap</source>
        <translation>Teile die oberste per Wand mit Lücke</translation>
    </message>
    <message>
        <source>Cut a chamber in two, and left a gap at %1.</source>
        <translation>Eine Kammer geteilt und bei %1 eine Lücke gelassen.</translation>
    </message>
    <message>
        <source>Push the parts that are large</source>
        <translation>Staple die großen Teile</translation>
    </message>
    <message>
        <source>Join any floors by stairs</source>
        <translation>Verbinde Etagen durch Treppen</translation>
    </message>
    <message>
        <source>Built stairs up from %1.</source>
        <translation>Eine Treppe von %1 nach oben gebaut.</translation>
    </message>
    <message>
        <source>Newest gap</source>
        <translation>Neueste Lücke</translation>
    </message>
    <message>
        <source>Chamber size</source>
        <translation>Kammergröße</translation>
    </message>
    <message>
        <source>Chambers no longer than this are left open.</source>
        <translation>Kammern bis zu dieser Länge bleiben offen.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>For each row but the last:</source>
        <translation>Für jede Reihe außer der letzten:</translation>
    </message>
    <message>
        <source>Join some neighbouring sets</source>
        <translation>Vereine einige Nachbarmengen</translation>
    </message>
    <message>
        <source>Joined %1 to the set on its left.</source>
        <translation>%1 mit der Menge links davon vereint.</translation>
    </message>
    <message>
        <source>Carve down from every set</source>
        <translation>Grabe aus jeder Menge abwärts</translation>
    </message>
    <message>
        <source>Carved down from %1, to carry its set on.</source>
        <translation>Von %1 abwärts gegraben, um die Menge fortzuführen.</translation>
    </message>
    <message>
        <source>Join all sets in the last row</source>
        <translation>Vereine alle Mengen der letzten Reihe</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>The chance of joining two sets that meet in a row.</source>
        <translation>Die Wahrscheinlichkeit, zwei in einer Reihe benachbarte Mengen zu vereinen.</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>The chance of carving down from a cell that need not.</source>
        <translation>Die Wahrscheinlichkeit, von einer Zelle abwärts zu graben, bei der es nicht nötig ist.</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Wachsender Baum</translation>
    </message>
    <message>
        <source>Anything from Prim to the backtracker, by which cell it picks.</source>
        <translation>Alles von Prim bis Backtracking, je nach Wahl der Zelle.</translation>
    </message>
    <message>
        <source>Make a random cell active</source>
        <translation>Aktiviere eine zufällige Zelle</translation>
    </message>
    <message>
        <source>While cells are active:</source>
        <translation>Solange Zellen aktiv sind:</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>Wähle eine</translation>
    </message>
    <message>
        <source>Carve to a new neighbour</source>
        <translation>Grabe zu neuem Nachbarn</translation>
    </message>
    <message>
        <source>Carved to %1, and made it active.</source>
        <translation>Zu Zelle %1 gegraben und sie aktiviert.</translation>
    </message>
    <message>
        <source>If there is none, retire it</source>
        <translation>Gibt es keinen, deaktiviere sie</translation>
    </message>
    <message>
        <source>Retired %1, which has no new neighbour.</source>
        <translation>%1 hat keinen neuen Nachbarn und wurde deaktiviert.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Which active cell to grow from.</source>
        <translation>Von welcher aktiven Zelle aus der Baum wächst.</translation>
    </message>
    <message>
        <source>A random cell</source>
        <translation>Zufällige Zelle</translation>
    </message>
    <message>
        <source>The newest</source>
        <translation>Die neueste</translation>
    </message>
    <message>
        <source>The oldest</source>
        <translation>Die älteste</translation>
    </message>
    <message>
        <source>Newest or random</source>
        <translation>Neueste oder Zufall</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>Hunt-and-Kill</translation>
    </message>
    <message>
        <source>Wanders until it is stuck, then scans for a new start. Few dead ends.</source>
        <translation>Wandert, bis es nicht weitergeht, und sucht dann einen neuen Anfang. Wenige Sackgassen.</translation>
    </message>
    <message>
        <source>Carve on to new neighbours</source>
        <translation>Grabe weiter zu neuen Nachbarn</translation>
    </message>
    <message>
        <source>Carved to %1, a new neighbour.</source>
        <translation>Zum neuen Nachbarn %1 gegraben.</translation>
    </message>
    <message>
        <source>When stuck, attach the first cell that borders on the maze</source>
        <translation>Sonst binde die erste Anrainerzelle an</translation>
    </message>
    <message>
        <source>Was stuck, so scanned from the top and attached %1.</source>
        <translation>Es ging nicht weiter, daher von oben gesucht und %1 angeschlossen.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Put each cell in a set of its own</source>
        <translation>Gib jeder Zelle eine eigene Menge</translation>
    </message>
    <message>
        <source>If it parts two sets:</source>
        <translation>Trennt sie zwei Mengen:</translation>
    </message>
    <message>
        <source>Carve it, and merge them</source>
        <translation>Öffne sie, vereine beide</translation>
    </message>
    <message>
        <source>Beside the wall</source>
        <translation>Neben der Wand</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Grows outwards through random walls. Many short dead ends.</source>
        <translation>Wächst durch zufällige Wände nach außen. Viele kurze Sackgassen.</translation>
    </message>
    <message>
        <source>List the walls of a random cell</source>
        <translation>Notiere die Wände einer Zufallszelle</translation>
    </message>
    <message>
        <source>While walls are listed:</source>
        <translation>Solange Wände notiert sind:</translation>
    </message>
    <message>
        <source>Take one at random</source>
        <translation>Nimm zufällig eine</translation>
    </message>
    <message>
        <source>Carve it if the cell beyond is new</source>
        <translation>Öffne sie, wenn dahinter Neues liegt</translation>
    </message>
    <message>
        <source>Carved a random wall into %1, and listed that cell&apos;s walls.</source>
        <translation>Eine zufällige Wand zu %1 geöffnet und die Wände dieser Zelle notiert.</translation>
    </message>
    <message>
        <source>Otherwise drop it</source>
        <translation>Sonst verwirf sie</translation>
    </message>
    <message>
        <source>Dropped a wall, since %1 is in the maze already.</source>
        <translation>Eine Wand verworfen, da %1 schon zum Labyrinth gehört.</translation>
    </message>
    <message>
        <source>Newest cell</source>
        <translation>Neueste Zelle</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Prim, by cells</source>
        <translation>Prim, mit Zellen</translation>
    </message>
    <message>
        <source>Attaches random frontier cells. The most dead ends of all.</source>
        <translation>Schließt zufällige Zellen der Front an. Die meisten Sackgassen von allen.</translation>
    </message>
    <message>
        <source>Start with a random cell</source>
        <translation>Beginne mit zufälliger Zelle</translation>
    </message>
    <message>
        <source>While there is a frontier:</source>
        <translation>Solange es eine Front gibt:</translation>
    </message>
    <message>
        <source>Take one of its cells at random</source>
        <translation>Nimm zufällig eine ihrer Zellen</translation>
    </message>
    <message>
        <source>Carve from it into the maze</source>
        <translation>Grabe von ihr ins Labyrinth</translation>
    </message>
    <message>
        <source>Attached %1, a random cell of the frontier.</source>
        <translation>%1 angeschlossen, eine zufällige Zelle der Front.</translation>
    </message>
    <message>
        <source>Add its new neighbours</source>
        <translation>Füge ihre neuen Nachbarn hinzu</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Cuts each row into runs, and gives each run one way up.</source>
        <translation>Teilt jede Reihe in Strecken und gibt jeder einen Gang nach oben.</translation>
    </message>
    <message>
        <source>For each cell, row by row:</source>
        <translation>Für jede Zelle, Reihe für Reihe:</translation>
    </message>
    <message>
        <source>Finished the top row, which is one long run.</source>
        <translation>Die oberste Reihe beendet, eine einzige lange Strecke.</translation>
    </message>
    <message>
        <source>Either carve right</source>
        <translation>Grabe nach rechts</translation>
    </message>
    <message>
        <source>Carved right from %1, to lengthen the run.</source>
        <translation>Von %1 nach rechts gegraben, um die Strecke zu verlängern.</translation>
    </message>
    <message>
        <source>Or end the run, and carve up from one of its cells</source>
        <translation>Oder öffne die Strecke einmal nach oben</translation>
    </message>
    <message>
        <source>Ended the run, and carved up from %1.</source>
        <translation>Die Strecke beendet und von %1 aufwärts gegraben.</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>End runs</source>
        <translation>Streckenende</translation>
    </message>
    <message>
        <source>The chance of ending a run at each cell.</source>
        <translation>Die Wahrscheinlichkeit je Zelle, dass eine Strecke dort endet.</translation>
    </message>
    <message>
        <source>Prim, with weights</source>
        <translation>Prim, mit Gewichten</translation>
    </message>
    <message>
        <source>Always carves the lightest wall. The same seed gives Kruskal&apos;s maze.</source>
        <translation>Öffnet stets die leichteste Wand. Derselbe Startwert ergibt Kruskals Labyrinth.</translation>
    </message>
    <message>
        <source>Give every wall a random weight</source>
        <translation>Gib jeder Wand ein Zufallsgewicht</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Adds random walks without their loops. Every maze is equally likely.</source>
        <translation>Fügt Irrfahrten ohne ihre Schleifen an. Jedes Labyrinth ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>From each cell still outside:</source>
        <translation>Von jeder Zelle außerhalb:</translation>
    </message>
    <message>
        <source>Began a walk at %1.</source>
        <translation>Eine Irrfahrt bei %1 begonnen.</translation>
    </message>
    <message>
        <source>Walk at random into the maze</source>
        <translation>Gehe zufällig bis ins Labyrinth</translation>
    </message>
    <message>
        <source>Walked on to %1.</source>
        <translation>Weiter nach %1 gegangen.</translation>
    </message>
    <message>
        <source>Erase each loop as it closes</source>
        <translation>Lösche jede Schleife sofort</translation>
    </message>
    <message>
        <source>Came back to %1, and erased the loop.</source>
        <translation>Nach %1 zurückgekommen und die Schleife gelöscht.</translation>
    </message>
    <message>
        <source>Carve along the walk</source>
        <translation>Grabe die Irrfahrt nach</translation>
    </message>
    <message>
        <source>Carved %1 into the maze.</source>
        <translation>%1 ins Labyrinth aufgenommen.</translation>
    </message>
    <message>
        <source>The walk</source>
        <translation>Irrfahrt</translation>
    </message>
    <message>
        <source>The mask leaves no cell to carve.</source>
        <translation>Die Maske lässt keine Zelle zum Graben übrig.</translation>
    </message>
    <message>
        <source>The places between two floors where stairs may be built.</source>
        <translation>Die Stellen zwischen zwei Etagen, an denen Treppen entstehen dürfen.</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Kreuzungen</translation>
    </message>
    <message>
        <source>On a weave grid, how densely tunnels may pass under cells.</source>
        <translation>Wie dicht im Geflechtraster Tunnel unter Zellen verlaufen dürfen.</translation>
    </message>
    <message>
        <source>The share of the dead ends that are opened into loops.</source>
        <translation>Der Anteil der Sackgassen, die zu Schleifen geöffnet werden.</translation>
    </message>
    <message>
        <source>First and last cell</source>
        <translation>Erste, letzte Zelle</translation>
    </message>
    <message>
        <source>Most stairs</source>
        <translation>Max. Treppen</translation>
    </message>
    <message>
        <source>Needs only one row at a time. Neighbouring sets differ in colour.</source>
        <translation>Braucht immer nur eine Reihe. Benachbarte Mengen haben verschiedene Farben.</translation>
    </message>
    <message>
        <source>Merges small mazes all over the grid. Neighbours differ in colour.</source>
        <translation>Vereint kleine Labyrinthe im ganzen Raster. Nachbarn haben verschiedene Farben.</translation>
    </message>
    <message>
        <source>Sort the walls by weight</source>
        <translation>Sortiere die Wände nach Gewicht</translation>
    </message>
    <message>
        <source>Gave every wall a random weight, and sorted them.</source>
        <translation>Jede Wand hat ein zufälliges Gewicht bekommen und wurde einsortiert.</translation>
    </message>
    <message>
        <source>Take each, until one set is left:</source>
        <translation>Nimm jede, bis eine Menge bleibt:</translation>
    </message>
    <message>
        <source>Carved the wall %1, which merged two sets.</source>
        <translation>Wand %1 durchbrochen, was zwei Mengen vereint hat.</translation>
    </message>
    <message>
        <source>Otherwise reject it</source>
        <translation>Sonst verwirf sie</translation>
    </message>
    <message>
        <source>Rejected the wall %1: both its sides are in one set.</source>
        <translation>Wand %1 verworfen: Beide Seiten liegen in einer Menge.</translation>
    </message>
    <message>
        <source>Gave every wall a random weight.</source>
        <translation>Jede Wand hat ein zufälliges Gewicht bekommen.</translation>
    </message>
    <message>
        <source>Heap the walls of a random cell</source>
        <translation>Lege die Wände einer Zufallszelle in den Heap</translation>
    </message>
    <message>
        <source>Until every cell is in the maze:</source>
        <translation>Bis jede Zelle im Labyrinth ist:</translation>
    </message>
    <message>
        <source>Take the lightest wall</source>
        <translation>Nimm die leichteste Wand</translation>
    </message>
    <message>
        <source>If a new cell is beyond, carve, and heap its walls</source>
        <translation>Ist dahinter eine neue Zelle: durchbrich, und lege ihre Wände in den Heap</translation>
    </message>
    <message>
        <source>Carved the wall %1, the lightest in the heap.</source>
        <translation>Wand %1 durchbrochen, die leichteste im Heap.</translation>
    </message>
    <message>
        <source>Rejected the wall %1: both its sides are in the maze.</source>
        <translation>Wand %1 verworfen: Beide Seiten liegen im Labyrinth.</translation>
    </message>
    <message>
        <source>A maze&apos;s difficulty must be from %1 to %2.</source>
        <translation>Die Schwierigkeit eines Labyrinths muss zwischen %1 und %2 liegen.</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>About Gridwright</source>
        <translation>Über Gridwright</translation>
    </message>
    <message>
        <source>Gridwright %1

An editor and algorithm studio for mazes and Sokoban levels.
Free software under the MIT licence.</source>
        <translation>Gridwright %1

Ein Editor und Algorithmenstudio für Labyrinthe und Sokoban-Level.
Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>List every shortcut</source>
        <translation>Alle Tastenkürzel auflisten</translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation>Über &amp;Gridwright</translation>
    </message>
    <message>
        <source>Show the version and the licence</source>
        <translation>Version und Lizenz anzeigen</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Show the version and the licence of Qt</source>
        <translation>Version und Lizenz von Qt anzeigen</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>No start or goal is marked, so %1 was taken for the start and %2 for the goal.</source>
        <translation>Start und Ziel sind nicht markiert, daher gilt %1 als Start und %2 als Ziel.</translation>
    </message>
    <message>
        <source>No start is marked, so %1 was taken.</source>
        <translation>Kein Start ist markiert, daher gilt %1.</translation>
    </message>
    <message>
        <source>No goal is marked, so %1 was taken.</source>
        <translation>Kein Ziel ist markiert, daher gilt %1.</translation>
    </message>
    <message>
        <source>The marks do not say which is the start, so %1 was taken.</source>
        <translation>Die Markierungen sagen nicht, welche der Start ist, daher gilt %1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>It was read as a maze of %1, from %2.</source>
        <translation>Gelesen als Labyrinth von %1, aus %2.</translation>
    </message>
    <message>
        <source>It was read as a Sokoban level of %1, from %2.</source>
        <translation>Gelesen als Sokoban-Level von %1, aus %2.</translation>
    </message>
    <message>
        <source>It was read as %1, from %2.</source>
        <translation>Gelesen als %1, aus %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln Sokoban level(s)</source>
        <translation>
            <numerusform>%Ln Sokoban-Level</numerusform>
            <numerusform>%Ln Sokoban-Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Legend: %1.</source>
        <translation>Legende: %1.</translation>
    </message>
    <message>
        <source>A maze has no boxes, but the legend names one.</source>
        <translation>Ein Labyrinth hat keine Kisten, aber die Legende nennt eine.</translation>
    </message>
    <message>
        <source>It cannot be a Sokoban level, since it has thin walls or is too large.</source>
        <translation>Es kann kein Sokoban-Level sein, da es dünne Wände hat oder zu groß ist.</translation>
    </message>
    <message>
        <source>It is not clear what its symbols stand for.</source>
        <translation>Es ist unklar, wofür die Zeichen stehen.</translation>
    </message>
    <message>
        <source>Its symbols can be read in more than one way.</source>
        <translation>Die Zeichen lassen sich auf mehr als eine Weise lesen.</translation>
    </message>
    <message>
        <source>The legend names &quot;%1&quot;, but it needs a cell from 0,0 to %2.</source>
        <translation>Die Legende nennt „%1“, braucht aber eine Zelle von 0,0 bis %2.</translation>
    </message>
    <message>
        <source>The legend names &quot;%1&quot;, but it needs a cell from 0,0 to %2, or one of these symbols: %3</source>
        <translation>Die Legende nennt „%1“, braucht aber eine Zelle von 0,0 bis %2 oder eines dieser Zeichen: %3</translation>
    </message>
    <message>
        <source>Too many single cells are labelled. Open it, and paint the rest.</source>
        <translation>Zu viele einzelne Zellen sind benannt. Bitte öffnen und den Rest malen.</translation>
    </message>
    <message>
        <source>It does not mark a start and a goal, and no route joins its corners.</source>
        <translation>Start und Ziel sind nicht markiert, und kein Weg verbindet die Ecken.</translation>
    </message>
    <message>
        <source>As it was read, no route joins the start and the goal, so it may be misread.</source>
        <translation>So gelesen verbindet kein Weg Start und Ziel; es ist vielleicht falsch gelesen.</translation>
    </message>
    <message>
        <source>The first grid has no wall round it, and may go on in the next.</source>
        <translation>Das erste Raster hat keine Außenwand und geht vielleicht im nächsten weiter.</translation>
    </message>
    <message>
        <source>It does not show where the start and the goal are.</source>
        <translation>Es zeigt nicht, wo Start und Ziel sind.</translation>
    </message>
    <message>
        <source>It is not clear where the maze ends.</source>
        <translation>Es ist nicht klar, wo das Labyrinth endet.</translation>
    </message>
    <message>
        <source>No start or goal is marked, so the bottom left and the middle were taken, as in a micromouse maze.</source>
        <translation>Weder Start noch Ziel sind markiert, daher gelten die Ecke unten links und die Mitte, wie in einem Micromouse-Labyrinth.</translation>
    </message>
    <message>
        <source>No goal is marked, so the middle was taken.</source>
        <translation>Kein Ziel ist markiert, daher gilt die Mitte.</translation>
    </message>
    <message>
        <source>a picture with no square grid, with a tile for each pixel inside its outer wall</source>
        <translation>einem Bild ohne Quadratraster, mit einer Kachel je Pixel innerhalb der Außenwand</translation>
    </message>
    <message>
        <source>No maze or level was found in the picture.</source>
        <translation>Im Bild wurde kein Labyrinth und kein Level gefunden.</translation>
    </message>
    <message>
        <source>Its walls are at right angles, but no grid was found that they keep to.</source>
        <translation>Die Wände sind rechtwinklig, aber es fand sich kein Raster, dem sie folgen.</translation>
    </message>
    <message>
        <source>Some walls are faint, or do not keep to the grid.</source>
        <translation>Einige Wände sind blass oder folgen dem Raster nicht.</translation>
    </message>
    <message>
        <source>It is not clear whether this is a maze or a Sokoban level.</source>
        <translation>Es ist unklar, ob dies ein Labyrinth oder ein Sokoban-Level ist.</translation>
    </message>
    <message>
        <source>a picture with thin walls</source>
        <translation>einem Bild mit dünnen Wänden</translation>
    </message>
    <message>
        <source>a picture of a text</source>
        <translation>dem Bild eines Textes</translation>
    </message>
    <message>
        <source>a picture of tiles</source>
        <translation>einem Bild aus Kacheln</translation>
    </message>
    <message>
        <source>It is not clear what is wall and what is floor.</source>
        <translation>Es ist unklar, was Wand und was Boden ist.</translation>
    </message>
    <message>
        <source>It is not clear which marks are the start and the goal.</source>
        <translation>Es ist unklar, welche Markierungen Start und Ziel sind.</translation>
    </message>
    <message>
        <source>The ends of the drawn route were taken: %1 for the start and %2 for the goal.</source>
        <translation>Die Enden des gezeichneten Wegs gelten: %1 als Start und %2 als Ziel.</translation>
    </message>
    <message>
        <source>The picture is damaged: %1.</source>
        <translation>Das Bild ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>The SVG drawing is damaged or empty.</source>
        <translation>Die SVG-Zeichnung ist beschädigt oder leer.</translation>
    </message>
    <message>
        <source>The picture has %1 pixels, and may have at most %2 million. Shrink it.</source>
        <translation>Das Bild hat %1 Pixel und darf höchstens %2 Millionen haben. Bitte verkleinern.</translation>
    </message>
    <message>
        <source>A picture of %1 pixels cannot have %2 cells.</source>
        <translation>Ein Bild von %1 Pixeln kann nicht %2 Zellen haben.</translation>
    </message>
    <message>
        <source>The picture could not be analysed: %1</source>
        <translation>Das Bild ließ sich nicht untersuchen: %1</translation>
    </message>
    <message>
        <source>a picture with one pixel for each tile</source>
        <translation>einem Bild mit einem Pixel je Kachel</translation>
    </message>
    <message numerus="yes">
        <source>The picture has %Ln pixel(s) that are neither dark nor light. Those darker than middle grey became walls.</source>
        <translation>
            <numerusform>Das Bild hat %Ln Pixel, das weder dunkel noch hell ist. Was dunkler als Mittelgrau ist, wurde zur Wand.</numerusform>
            <numerusform>Das Bild hat %Ln Pixel, die weder dunkel noch hell sind. Was dunkler als Mittelgrau ist, wurde zur Wand.</numerusform>
        </translation>
    </message>
    <message>
        <source>a screenshot</source>
        <translation>einem Bildschirmfoto</translation>
    </message>
    <message>
        <source>No walls were found that shut in a level.</source>
        <translation>Es fanden sich keine Wände, die ein Level umschließen.</translation>
    </message>
    <message>
        <source>It is not clear where the squares of the level are.</source>
        <translation>Es ist unklar, wo die Felder des Levels liegen.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Box on a goal</source>
        <translation>Kiste auf einem Ziel</translation>
    </message>
    <message>
        <source>Player on a goal</source>
        <translation>Spieler auf einem Ziel</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>No wall encloses the level, so one would be added round it.</source>
        <translation>Keine Wand umschließt das Level, daher würde eine ergänzt.</translation>
    </message>
    <message>
        <source>A wall was added round it.</source>
        <translation>Ringsum wurde eine Wand ergänzt.</translation>
    </message>
    <message>
        <source>As it was read, the level cannot be solved, so it may be misread.</source>
        <translation>So gelesen ist das Level unlösbar; es ist vielleicht falsch gelesen.</translation>
    </message>
    <message>
        <source>As it was read, the level is solved already, so it may be misread.</source>
        <translation>So gelesen ist das Level schon gelöst; es ist vielleicht falsch gelesen.</translation>
    </message>
    <message>
        <source>a drawing in characters</source>
        <translation>einer Zeichnung aus Zeichen</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>einem Array</translation>
    </message>
    <message>
        <source>a drawing in lines</source>
        <translation>einer Zeichnung aus Linien</translation>
    </message>
    <message>
        <source>The mark in cell %1 stands where a wall could be.</source>
        <translation>Die Markierung in Zelle %1 steht dort, wo eine Wand sein könnte.</translation>
    </message>
    <message>
        <source>The drawing is cut off, or some of its lines are out of place.</source>
        <translation>Die Zeichnung ist abgeschnitten, oder einige Linien sind verrutscht.</translation>
    </message>
    <message>
        <source>a list of strings</source>
        <translation>einer Liste von Zeichenketten</translation>
    </message>
    <message>
        <source>Its coordinates were taken as row and column, counted from %1.</source>
        <translation>Die Koordinaten gelten als Zeile und Spalte, gezählt ab %1.</translation>
    </message>
    <message>
        <source>Its coordinates were taken as column and row, counted from %1.</source>
        <translation>Die Koordinaten gelten als Spalte und Zeile, gezählt ab %1.</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>einer Tabelle</translation>
    </message>
    <message>
        <source>symbols parted by spaces</source>
        <translation>Zeichen mit Leerzeichen dazwischen</translation>
    </message>
    <message>
        <source>lists of rows and columns, counted from 1</source>
        <translation>Listen von Zeilen und Spalten, gezählt ab 1</translation>
    </message>
    <message>
        <source>The text does not hold a grid of %1 cells.</source>
        <translation>Der Text enthält kein Raster von %1 Zellen.</translation>
    </message>
    <message>
        <source>a list of symbols</source>
        <translation>einer Liste von Zeichen</translation>
    </message>
    <message>
        <source>It has too many different symbols to be a maze or a level.</source>
        <translation>Es hat zu viele verschiedene Zeichen für ein Labyrinth oder ein Level.</translation>
    </message>
    <message>
        <source>A row is drawn with a tab, which could be of any width. Use spaces.</source>
        <translation>Eine Zeile enthält einen Tabulator, der beliebig breit sein könnte. Bitte Leerzeichen verwenden.</translation>
    </message>
    <message>
        <source>It looks like the adjacency matrix of a graph, and not like a maze.</source>
        <translation>Es sieht nach der Adjazenzmatrix eines Graphen aus, nicht nach einem Labyrinth.</translation>
    </message>
    <message>
        <source>This row does not have as many cells as the others.</source>
        <translation>Diese Zeile hat nicht so viele Zellen wie die anderen.</translation>
    </message>
    <message>
        <source>Its coordinates could have the row or the column first.</source>
        <translation>In den Koordinaten könnte die Zeile oder die Spalte zuerst stehen.</translation>
    </message>
    <message>
        <source>Pieces were placed by the coordinates beside the grid, counted from %1.</source>
        <translation>Figuren wurden nach den Koordinaten neben dem Raster gesetzt, gezählt ab %1.</translation>
    </message>
    <message>
        <source>The numbers beside the grid are not its size, nor a start and a goal in it.</source>
        <translation>Die Zahlen beim Raster sind weder seine Größe noch ein Start und ein Ziel darin.</translation>
    </message>
    <message>
        <source>Only a Tiled map of square tiles and of a fixed size can be read.</source>
        <translation>Nur eine Tiled-Karte mit quadratischen Kacheln und fester Größe ist lesbar.</translation>
    </message>
    <message>
        <source>Its layers are compressed with %1. In Tiled&apos;s Map Properties, set the Tile Layer Format to CSV.</source>
        <translation>Die Ebenen sind mit %1 komprimiert. Bitte in den Karteneigenschaften von Tiled das Kachelebenenformat auf CSV stellen.</translation>
    </message>
    <message>
        <source>A layer does not fill the map of %1 tiles.</source>
        <translation>Eine Ebene füllt die Karte von %1 Kacheln nicht aus.</translation>
    </message>
    <message>
        <source>A Tiled map may have at most %1 layers of tiles.</source>
        <translation>Eine Tiled-Karte darf höchstens %1 Kachelebenen haben.</translation>
    </message>
    <message>
        <source>This Tiled map is blank, or has too many different tiles to tell walls from floor.</source>
        <translation>Diese Tiled-Karte ist leer oder hat zu viele verschiedene Kacheln, um Wand von Boden zu trennen.</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>einer Tiled-Karte</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>Das XML ist beschädigt: %1</translation>
    </message>
    <message>
        <source>a number for the walls of each cell</source>
        <translation>einer Zahl für die Wände jeder Zelle</translation>
    </message>
    <message>
        <source>a table of cells and their sides</source>
        <translation>einer Tabelle der Zellen und ihrer Seiten</translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln more grid(s) after this one, which were left out.</source>
        <translation>
            <numerusform>Danach folgt %Ln weiteres Raster, das ausgelassen wurde.</numerusform>
            <numerusform>Danach folgen %Ln weitere Raster, die ausgelassen wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture plainly has %1 cells, and not %2.</source>
        <translation>Das Bild hat eindeutig %1 Zellen, nicht %2.</translation>
    </message>
    <message>
        <source>Some of its rows are not written out.</source>
        <translation>Einige Zeilen sind nicht ausgeschrieben.</translation>
    </message>
    <message>
        <source>An empty line parts this row from the others.</source>
        <translation>Eine Leerzeile trennt diese Zeile von den übrigen.</translation>
    </message>
    <message>
        <source>A cell of this row is unlike all the others.</source>
        <translation>Eine Zelle dieser Zeile gleicht keiner anderen.</translation>
    </message>
    <message>
        <source>Every second row is set in, so its cells may be hexagons.</source>
        <translation>Jede zweite Zeile ist eingerückt, die Zellen könnten also Sechsecke sein.</translation>
    </message>
    <message>
        <source>One of its rows is empty.</source>
        <translation>Eine ihrer Zeilen ist leer.</translation>
    </message>
    <message>
        <source>One of its columns is empty.</source>
        <translation>Eine ihrer Spalten ist leer.</translation>
    </message>
    <message>
        <source>Cell %1 has no value, and could be a wall or floor.</source>
        <translation>Zelle %1 hat keinen Wert und könnte Wand oder Boden sein.</translation>
    </message>
    <message>
        <source>Its other marks were taken for floor. The shortest route needs none of them.</source>
        <translation>Die übrigen Zeichen wurden als Boden gelesen. Der kürzeste Weg braucht keines davon.</translation>
    </message>
    <message>
        <source>Expected a row and a column, and then 0 or 1 for each of the four sides.</source>
        <translation>Erwartet wurden Zeile und Spalte und dann 0 oder 1 für jede der vier Seiten.</translation>
    </message>
    <message>
        <source>The maze runs over the edge of the picture.</source>
        <translation>Das Labyrinth reicht über den Rand des Bildes hinaus.</translation>
    </message>
    <message>
        <source>Its only gaps are where two rows end early, which may be slips.</source>
        <translation>Die einzigen Lücken liegen dort, wo zwei Zeilen zu früh enden, was Tippfehler sein können.</translation>
    </message>
    <message>
        <source>It has several dots, and does not say which is the goal.</source>
        <translation>Es hat mehrere Punkte und sagt nicht, welcher das Ziel ist.</translation>
    </message>
    <message>
        <source>Its grid reads as a maze, but its text speaks of Sokoban.</source>
        <translation>Sein Raster liest sich als Labyrinth, aber sein Text spricht von Sokoban.</translation>
    </message>
    <message>
        <source>a table of right walls and one of bottom walls</source>
        <translation>einer Tabelle der rechten und einer der unteren Wände</translation>
    </message>
    <message>
        <source>Its start and goal are side by side, so they may stand for something else.</source>
        <translation>Start und Ziel liegen nebeneinander und stehen daher vielleicht für etwas anderes.</translation>
    </message>
    <message>
        <source>The symbol near cell %1 stands between two columns.</source>
        <translation>Das Symbol bei Zelle %1 steht zwischen zwei Spalten.</translation>
    </message>
    <message>
        <source>Either of its two marks could be the start.</source>
        <translation>Jede der beiden Markierungen könnte der Start sein.</translation>
    </message>
    <message>
        <source>More than one of its symbols could be the goal.</source>
        <translation>Mehr als eines der Symbole könnte das Ziel sein.</translation>
    </message>
    <message>
        <source>Its only mark could be the entrance or the exit.</source>
        <translation>Die einzige Markierung könnte der Eingang oder der Ausgang sein.</translation>
    </message>
    <message>
        <source>Its goal could be a mark, or a gap in its outer wall.</source>
        <translation>Das Ziel könnte eine Markierung oder eine Lücke in der Außenwand sein.</translation>
    </message>
</context>
<context>
    <name>Maze</name>
    <message>
        <source>The maze has no start. Place one.</source>
        <translation>Das Labyrinth hat keinen Start. Setzen Sie einen.</translation>
    </message>
    <message>
        <source>The start is inside a wall.</source>
        <translation>Der Start liegt in einer Wand.</translation>
    </message>
    <message>
        <source>The maze has no goal. Place one.</source>
        <translation>Das Labyrinth hat kein Ziel. Setzen Sie eines.</translation>
    </message>
    <message>
        <source>A goal is inside a wall.</source>
        <translation>Ein Ziel liegt in einer Wand.</translation>
    </message>
    <message>
        <source>Only a square maze can be turned into tiles.</source>
        <translation>Nur ein Labyrinth im Quadratraster lässt sich in Kacheln umwandeln.</translation>
    </message>
    <message>
        <source>The shape covers no cell. Use a bolder shape or a larger maze.</source>
        <translation>Die Form bedeckt keine Zelle. Wählen Sie eine kräftigere Form oder ein größeres Labyrinth.</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 floors, not %2.</source>
        <translation>Ein Labyrinth hat 1 bis %1 Etagen, nicht %2.</translation>
    </message>
    <message>
        <source>A maze cannot be %1. Each side must be from 1 to %2 cells, and the whole at most %3 million.</source>
        <translation>Ein Labyrinth kann nicht %1 groß sein. Jede Seite muss 1 bis %2 Zellen haben, das Ganze höchstens %3 Millionen.</translation>
    </message>
    <message>
        <source>A single column of triangles falls apart. Make it at least 2 wide.</source>
        <translation>Eine einzelne Spalte aus Dreiecken zerfällt. Wählen Sie mindestens die Breite 2.</translation>
    </message>
    <message>
        <source>A weave maze has one floor, with tunnels in place of stairs.</source>
        <translation>Ein Geflechtlabyrinth hat nur eine Etage, mit Tunneln statt Treppen.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>Polar</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Geflecht</translation>
    </message>
    <message>
        <source>The start or a goal is on water, and no route crosses between water and land.</source>
        <translation>Der Start oder ein Ziel liegt im Wasser, und kein Weg führt zwischen Wasser und Land.</translation>
    </message>
</context>
<context>
    <name>MazeArtist</name>
    <message>
        <source>Floor %1</source>
        <translation>Etage %1</translation>
    </message>
</context>
<context>
    <name>MazePainter</name>
    <message>
        <source>Floor %1</source>
        <translation>Etage %1</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>It is damaged: it refers to data that it does not hold.</source>
        <translation>Die Datei ist beschädigt: Sie verweist auf Daten, die sie nicht enthält.</translation>
    </message>
    <message>
        <source>A tile can be at most 64 MB.</source>
        <translation>Eine Kachel darf höchstens 64 MB groß sein.</translation>
    </message>
    <message>
        <source>It is not a glTF model in a .glb file (%1).</source>
        <translation>Das ist kein glTF-Modell in einer .glb-Datei (%1).</translation>
    </message>
    <message>
        <source>It needs the extension %1. Export it again without compression.</source>
        <translation>Die Datei braucht die Erweiterung %1. Exportieren Sie sie ohne Kompression neu.</translation>
    </message>
    <message>
        <source>It has no triangles.</source>
        <translation>Die Datei hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>Its texture &quot;%1&quot; must be a PNG or JPEG, in the file or in its folder.</source>
        <translation>Die Textur „%1“ muss ein PNG oder JPEG sein, in der Datei oder in ihrem Ordner.</translation>
    </message>
    <message>
        <source>It has strips or fans of triangles. Export it with plain triangles.</source>
        <translation>Die Datei hat Streifen oder Fächer aus Dreiecken. Exportieren Sie sie mit einfachen Dreiecken.</translation>
    </message>
    <message>
        <source>A tile can have at most 1 million vertices or triangles.</source>
        <translation>Eine Kachel darf höchstens 1 Million Eckpunkte oder Dreiecke haben.</translation>
    </message>
    <message>
        <source>A 3D model takes a maze of at most 1 million cells.</source>
        <translation>Für ein 3D-Modell darf das Labyrinth höchstens 1 Million Zellen haben.</translation>
    </message>
    <message>
        <source>The maze has no floor, so there is nothing to build.</source>
        <translation>Das Labyrinth hat keinen Boden, daher gibt es nichts zu bauen.</translation>
    </message>
    <message>
        <source>The folder %1 has no tiles. Name them end.glb, straight.glb, bend.glb, tee.glb, cross.glb, closed.glb and stairs.glb.</source>
        <translation>Der Ordner %1 enthält keine Kacheln. Nennen Sie sie end.glb, straight.glb, bend.glb, tee.glb, cross.glb, closed.glb und stairs.glb.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Built-in pieces stand in for these missing tiles: %1.</source>
        <translation>Eingebaute Teile ersetzen diese fehlenden Kacheln: %1.</translation>
    </message>
    <message>
        <source>Your own tiles fit only a square grid, so these are built in.</source>
        <translation>Ihre eigenen Kacheln passen nur auf ein Quadratraster, daher sind dies die eingebauten.</translation>
    </message>
</context>
<context>
    <name>ModelView</name>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this computer does not offer. Everything else works, and you can still export the model.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.3, das dieser Computer nicht bietet. Alles andere funktioniert, und Sie können das Modell weiterhin exportieren.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw the 3D view: %1</source>
        <translation>Der Grafiktreiber kann die 3D-Ansicht nicht zeichnen: %1</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>It weighs %L1.</source>
        <translation>Sie wiegt %L1.</translation>
    </message>
    <message>
        <source>Expanded %1.</source>
        <translation>%1 untersucht.</translation>
    </message>
    <message>
        <source>Found nothing new.</source>
        <translation>Nichts Neues gefunden.</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Gefunden: %1.</translation>
    </message>
    <message>
        <source>Improved %1.</source>
        <translation>Verbessert: %1.</translation>
    </message>
    <message>
        <source>At (%1, %2) by its own count. Distance %3, turns %4, score %5.</source>
        <translation>Nach eigener Zählung bei (%1, %2). Strecke %3, Drehungen %4, Wertung %5.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s) of joined cells</source>
        <translation>
            <numerusform>%Ln Menge verbundener Zellen</numerusform>
            <numerusform>%Ln Mengen verbundener Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>%Ln Zelle untersucht</numerusform>
            <numerusform>%Ln Zellen untersucht</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>Zeile %1. %2</translation>
    </message>
    <message>
        <source>. Of equals, the least h goes first.</source>
        <translation>. Bei Gleichstand kommt das kleinste h zuerst.</translation>
    </message>
    <message>
        <source>. Of equals, the first in reading order goes first.</source>
        <translation>. Bei Gleichstand kommt die erste in Leserichtung zuerst.</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>%1, down from %2</source>
        <translation>%1, vorher %2</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, also %2</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss im Bereich von %2 bis %3 liegen, nicht bei %4.</translation>
    </message>
</context>
<context>
    <name>PathField</name>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Choose Your Own…</source>
        <translation>Eigene wählen…</translation>
    </message>
</context>
<context>
    <name>Pathfinder</name>
    <message>
        <source>Put the start in the heap</source>
        <translation>Lege den Start in den Heap</translation>
    </message>
    <message>
        <source>Put the start, %1, in the heap.</source>
        <translation>Den Start %1 in den Heap gelegt.</translation>
    </message>
    <message>
        <source>While the heap is not empty:</source>
        <translation>Solange der Heap nicht leer ist:</translation>
    </message>
    <message>
        <source>If that is the goal, stop</source>
        <translation>Ist sie das Ziel, halte an</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Spreads evenly by cost, so it slows in swamps. Finds a cheapest route.</source>
        <translation>Breitet sich gleichmäßig nach Kosten aus, im Sumpf also langsamer. Findet einen günstigsten Weg.</translation>
    </message>
    <message>
        <source>Take the cell of least cost</source>
        <translation>Nimm die günstigste Zelle</translation>
    </message>
    <message>
        <source>Took %1, the cheapest cell in the heap.</source>
        <translation>%1 entnommen, die günstigste Zelle im Heap.</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Leans towards the goal. Finds a cheapest route, often with less work.</source>
        <translation>Strebt zum Ziel. Findet einen günstigsten Weg, oft mit weniger Aufwand.</translation>
    </message>
    <message>
        <source>Take the least cost + estimate</source>
        <translation>Nimm die Zelle mit kleinstem g + h</translation>
    </message>
    <message>
        <source>Took %1, whose f = g + h is the least in the heap.</source>
        <translation>%1 entnommen, die Zelle mit dem kleinsten f = g + h im Heap.</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>Gierige Bestensuche</translation>
    </message>
    <message>
        <source>Heads straight for the goal, whatever it costs. The route may be long.</source>
        <translation>Steuert direkt aufs Ziel zu, egal was es kostet. Der Weg kann lang sein.</translation>
    </message>
    <message>
        <source>Take the least estimate</source>
        <translation>Nimm die kleinste Schätzung</translation>
    </message>
    <message>
        <source>Took %1, which seems nearest to the goal.</source>
        <translation>%1 entnommen, die Zelle, die dem Ziel am nächsten scheint.</translation>
    </message>
    <message>
        <source>Add each new neighbour</source>
        <translation>Füge neue Nachbarn ein</translation>
    </message>
    <message>
        <source>The goal&apos;s frontier</source>
        <translation>Suchfront des Ziels</translation>
    </message>
    <message>
        <source>Visited from the goal</source>
        <translation>Vom Ziel aus besucht</translation>
    </message>
    <message>
        <source>Bidirectional search</source>
        <translation>Bidirektionale Suche</translation>
    </message>
    <message>
        <source>Dijkstra from both ends at once. Finds a cheapest route.</source>
        <translation>Dijkstra von beiden Enden zugleich. Findet einen günstigsten Weg.</translation>
    </message>
    <message>
        <source>Start a heap at each end</source>
        <translation>Beginne an jedem Ende einen Heap</translation>
    </message>
    <message>
        <source>Put the start in one heap, and the goal in the other.</source>
        <translation>Den Start in den einen Heap gelegt, das Ziel in den anderen.</translation>
    </message>
    <message>
        <source>While a better meeting is possible:</source>
        <translation>Solange ein besserer Treff möglich ist:</translation>
    </message>
    <message>
        <source>Take the cheapest of either</source>
        <translation>Nimm die günstigste aus beiden</translation>
    </message>
    <message>
        <source>Took %1, the cheapest cell in either heap.</source>
        <translation>%1 entnommen, die günstigste Zelle beider Heaps.</translation>
    </message>
    <message>
        <source>Note where the two meet</source>
        <translation>Merke den Treffpunkt</translation>
    </message>
    <message>
        <source>The searches met at %1, on the best route so far.</source>
        <translation>Die Suchen trafen sich bei %1, auf dem bisher besten Weg.</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Breitensuche</translation>
    </message>
    <message>
        <source>Spreads evenly, blind to terrain. Finds the fewest moves.</source>
        <translation>Breitet sich gleichmäßig aus, blind fürs Gelände. Findet den Weg mit den wenigsten Zügen.</translation>
    </message>
    <message>
        <source>Put the start in the queue</source>
        <translation>Stelle den Start in die Warteschlange</translation>
    </message>
    <message>
        <source>Put the start, %1, in the queue.</source>
        <translation>Den Start %1 in die Warteschlange gestellt.</translation>
    </message>
    <message>
        <source>While the queue is not empty:</source>
        <translation>Solange die Warteschlange nicht leer ist:</translation>
    </message>
    <message>
        <source>Take its oldest cell</source>
        <translation>Nimm ihre älteste Zelle</translation>
    </message>
    <message>
        <source>Took %1, the oldest cell in the queue.</source>
        <translation>%1 entnommen, die älteste Zelle der Warteschlange.</translation>
    </message>
    <message>
        <source>Queue each new neighbour</source>
        <translation>Reihe neue Nachbarn ein</translation>
    </message>
    <message>
        <source>Queued %1, a new neighbour.</source>
        <translation>Den neuen Nachbarn %1 eingereiht.</translation>
    </message>
    <message>
        <source>Follow the way back from the goal</source>
        <translation>Verfolge den Weg vom Ziel zurück</translation>
    </message>
    <message>
        <source>Traced the route back to %1.</source>
        <translation>Den Weg bis %1 zurückverfolgt.</translation>
    </message>
    <message>
        <source>Or report that none was found</source>
        <translation>Oder melde: kein Weg gefunden</translation>
    </message>
    <message>
        <source>Found no route. The marked cells are all that the start can reach.</source>
        <translation>Keinen Weg gefunden. Vom Start aus sind nur die markierten Zellen erreichbar.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Current cell</source>
        <translation>Aktuelle Zelle</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Suchfront</translation>
    </message>
    <message>
        <source>Visited; points back</source>
        <translation>Besucht (Pfeil zum Vorgänger)</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Sackgassen füllen</translation>
    </message>
    <message>
        <source>Sees the whole maze from above, and fills in all that leads nowhere.</source>
        <translation>Sieht das ganze Labyrinth von oben und füllt alles auf, was nirgendwohin führt.</translation>
    </message>
    <message>
        <source>Queue every dead end</source>
        <translation>Reihe jede Sackgasse ein</translation>
    </message>
    <message>
        <source>Found a dead end at %1.</source>
        <translation>Eine Sackgasse bei %1 gefunden.</translation>
    </message>
    <message>
        <source>Fill each, and queue any new one</source>
        <translation>Fülle jede auf, reihe neue ein</translation>
    </message>
    <message>
        <source>Filled in %1.</source>
        <translation>%1 aufgefüllt.</translation>
    </message>
    <message>
        <source>Flood what is left from the start</source>
        <translation>Flute den Rest vom Start aus</translation>
    </message>
    <message>
        <source>Reached %1, which was not filled.</source>
        <translation>Die nicht aufgefüllte Zelle %1 erreicht.</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Flooded</source>
        <translation>Geflutet</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>Tiefensuche</translation>
    </message>
    <message>
        <source>Follows one way to its end before trying another. The route may be long.</source>
        <translation>Folgt einem Gang bis zum Ende und versucht erst dann einen anderen. Der Weg kann lang sein.</translation>
    </message>
    <message>
        <source>Stand on the start</source>
        <translation>Beginne am Start</translation>
    </message>
    <message>
        <source>Stood on the start, %1.</source>
        <translation>Am Start %1 begonnen.</translation>
    </message>
    <message>
        <source>Until this is the goal:</source>
        <translation>Bis das Ziel erreicht ist:</translation>
    </message>
    <message>
        <source>If a neighbour is new:</source>
        <translation>Ist ein Nachbar neu:</translation>
    </message>
    <message>
        <source>Step onto it</source>
        <translation>Gehe dorthin</translation>
    </message>
    <message>
        <source>Stepped onto %1, a new cell.</source>
        <translation>Die neue Zelle %1 betreten.</translation>
    </message>
    <message>
        <source>Otherwise step back</source>
        <translation>Sonst gehe zurück</translation>
    </message>
    <message>
        <source>Backed out of %1, which has no new neighbour.</source>
        <translation>Bei %1 umgekehrt, da es dort keinen neuen Nachbarn gibt.</translation>
    </message>
    <message>
        <source>Live path</source>
        <translation>Aktiver Pfad</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heuristik</translation>
    </message>
    <message>
        <source>How the cost to the goal is guessed. The first never guesses too high on any grid.</source>
        <translation>Wie die Kosten bis zum Ziel geschätzt werden. Die erste schätzt in keinem Raster zu hoch.</translation>
    </message>
    <message>
        <source>Best for the grid</source>
        <translation>Passend zum Raster</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Oktil</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euklidisch</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Tschebyschow</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Multiplies the guess. Above 1 the search is faster, and the route may be longer.</source>
        <translation>Multipliziert die Schätzung. Über 1 ist die Suche schneller, und der Weg kann länger sein.</translation>
    </message>
    <message>
        <source>Jump point search runs along straight rows, so it needs one floor of plain squares.</source>
        <translation>Die Sprungpunktsuche läuft gerade Reihen entlang und braucht daher eine einzige Etage aus einfachen Quadraten.</translation>
    </message>
    <message>
        <source>Jump point search skips cells, so they must all cost the same. This maze has terrain.</source>
        <translation>Die Sprungpunktsuche überspringt Zellen, daher müssen alle gleich viel kosten. Dieses Labyrinth hat Gelände.</translation>
    </message>
    <message>
        <source>Jumped over</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Sprungpunktsuche</translation>
    </message>
    <message>
        <source>A* that leaps across open ground and stops only where it may turn.</source>
        <translation>Ein A*, das freie Flächen überspringt und nur hält, wo es abbiegen könnte.</translation>
    </message>
    <message>
        <source>Until the goal is taken:</source>
        <translation>Bis das Ziel entnommen ist:</translation>
    </message>
    <message>
        <source>Scan each way worth going</source>
        <translation>Prüfe jede lohnende Richtung</translation>
    </message>
    <message>
        <source>Scanned as far as %1, and found nothing better.</source>
        <translation>Bis %1 gesucht und nichts Besseres gefunden.</translation>
    </message>
    <message>
        <source>Add any turning point</source>
        <translation>Füge Abbiegepunkte ein</translation>
    </message>
    <message>
        <source>Jumped to %1, where the route may have to turn.</source>
        <translation>Nach %1 gesprungen, wo der Weg vielleicht abbiegen muss.</translation>
    </message>
    <message numerus="yes">
        <source>The start is walled off from the goal. It reaches only %Ln cell(s).</source>
        <translation>
            <numerusform>Der Start ist durch Wände vom Ziel getrennt. Er erreicht nur %Ln Zelle.</numerusform>
            <numerusform>Der Start ist durch Wände vom Ziel getrennt. Er erreicht nur %Ln Zellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux</translation>
    </message>
    <message>
        <source>A walker with chalk and no map. It takes no passage more than twice.</source>
        <translation>Ein Läufer mit Kreide und ohne Karte. Er nimmt keinen Gang öfter als zweimal.</translation>
    </message>
    <message>
        <source>Chalk and take a fresh passage</source>
        <translation>Markiere und nimm einen neuen Gang</translation>
    </message>
    <message>
        <source>Took a fresh passage to %1, and chalked it.</source>
        <translation>Einen neuen Gang nach %1 genommen und markiert.</translation>
    </message>
    <message>
        <source>Turn back if you have been there</source>
        <translation>Kehre um, wenn du schon dort warst</translation>
    </message>
    <message>
        <source>Found chalk at %1, so turned back and chalked the passage again.</source>
        <translation>Bei %1 Kreide gefunden, daher umgekehrt und den Gang erneut markiert.</translation>
    </message>
    <message>
        <source>With none, go back and chalk again</source>
        <translation>Sonst geh zurück, markiere erneut</translation>
    </message>
    <message>
        <source>Had no fresh passage, so went back to %1.</source>
        <translation>Kein neuer Gang, daher zurück nach %1 gegangen.</translation>
    </message>
    <message>
        <source>The walker</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Chalked once</source>
        <translation>Einmal markiert</translation>
    </message>
    <message>
        <source>Chalked twice</source>
        <translation>Zweimal markiert</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>Wandfolger</translation>
    </message>
    <message>
        <source>Keeps one hand on the wall. It can miss a goal inside a loop.</source>
        <translation>Hält eine Hand an der Wand. Kann ein Ziel innerhalb einer Schleife verfehlen.</translation>
    </message>
    <message>
        <source>Walk straight on to a wall</source>
        <translation>Gehe geradeaus bis zur Wand</translation>
    </message>
    <message>
        <source>Walked on to %1, in search of a wall.</source>
        <translation>Auf der Suche nach einer Wand weiter nach %1 gegangen.</translation>
    </message>
    <message>
        <source>Until the goal, or a full circle:</source>
        <translation>Bis zum Ziel oder einmal im Kreis:</translation>
    </message>
    <message>
        <source>Take the first turn on that hand</source>
        <translation>Nimm den ersten Abzweig zur Hand hin</translation>
    </message>
    <message>
        <source>Followed the wall to %1.</source>
        <translation>Der Wand bis %1 gefolgt.</translation>
    </message>
    <message>
        <source>Even if it leads back</source>
        <translation>Auch wenn er zurückführt</translation>
    </message>
    <message>
        <source>Followed the wall back to %1.</source>
        <translation>Der Wand zurück bis %1 gefolgt.</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>Begangen</translation>
    </message>
    <message>
        <source>Backed out of</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>The hand that touches the wall.</source>
        <translation>Die Hand, die die Wand berührt.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>The wall led round in a circle, back to where it began. There is a route, but this wall does not touch the goal.</source>
        <translation>Die Wand führte im Kreis zurück zum Anfang. Es gibt einen Weg, aber diese Wand berührt das Ziel nicht.</translation>
    </message>
    <message>
        <source>Found %1, a new cell.</source>
        <translation>%1 gefunden, eine neue Zelle.</translation>
    </message>
    <message>
        <source>Improve any now cheaper</source>
        <translation>Verbessere, was nun billiger ist</translation>
    </message>
    <message>
        <source>Improved %1 by a cheaper way.</source>
        <translation>%1 durch einen billigeren Weg verbessert.</translation>
    </message>
</context>
<context>
    <name>PieceTool</name>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Drag to paint walls, also past the edge. The right button erases.</source>
        <translation>Ziehen, um Wände zu malen, auch über den Rand hinaus. Die rechte Maustaste löscht.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Drag to clear squares to bare floor.</source>
        <translation>Ziehen, um Felder bis auf den Boden zu leeren.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Click to place goals, also under a box or the player. The right button erases.</source>
        <translation>Klicken, um Ziele zu setzen, auch unter eine Kiste oder den Spieler. Die rechte Maustaste löscht.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Click a square to put the player there.</source>
        <translation>Auf ein Feld klicken, um den Spieler dorthin zu setzen.</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>Figur verschieben</translation>
    </message>
    <message>
        <source>Click to place boxes, or drag a piece to move it. The right button erases.</source>
        <translation>Klicken setzt Kisten, Ziehen verschiebt eine Figur. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Drag to lock squares against the edits of What If. The right button unlocks.</source>
        <translation>Ziehen sperrt Felder gegen die Änderungen von „Was wäre“. Die rechte Taste entsperrt.</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Move %1 is blocked, so none was made.</source>
        <translation>Zug %1 ist nicht möglich, daher wurde keiner ausgeführt.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Cannot read the file %1.</source>
        <translation>Die Datei %1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>The program carved from %1 to %2, which is not a neighbour.</source>
        <translation>Das Programm grub von %1 nach %2, das kein Nachbar ist.</translation>
    </message>
    <message>
        <source>Your own generator. All walls stand at first.</source>
        <translation>Ihr eigener Generator. Anfangs stehen alle Wände.</translation>
    </message>
    <message>
        <source>Carved a passage to %1.</source>
        <translation>Einen Gang nach %1 gegraben.</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>Das Programm ist fertig.</translation>
    </message>
    <message>
        <source>Carved last</source>
        <translation>Zuletzt gegraben</translation>
    </message>
    <message>
        <source>Cannot write to the folder for temporary files, %1.</source>
        <translation>In den Ordner für temporäre Dateien, %1, lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>There is no program called &quot;%1&quot;. One in the current folder needs ./ before its name.</source>
        <translation>Es gibt kein Programm namens „%1“. Eines im aktuellen Ordner braucht ./ vor dem Namen.</translation>
    </message>
    <message>
        <source>Python files need python3, which was not found. Install Python 3.8 or newer.</source>
        <translation>Python-Dateien brauchen python3, das nicht gefunden wurde. Installieren Sie Python 3.8 oder neuer.</translation>
    </message>
    <message>
        <source>The program named &quot;%1&quot;, which is not a cell of this maze.</source>
        <translation>Das Programm nannte „%1“, was keine Zelle dieses Labyrinths ist.</translation>
    </message>
    <message>
        <source>The program wrote &quot;%1&quot;, which is not a command for this task. Other text belongs on standard error.</source>
        <translation>Das Programm schrieb „%1“, was kein Befehl für diese Aufgabe ist. Anderer Text gehört auf die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A micromouse needs a maze of squares with one floor.</source>
        <translation>Eine Micromouse braucht ein Labyrinth aus Quadraten mit einer Etage.</translation>
    </message>
    <message>
        <source>A micromouse starts in a corner. Move the start to one.</source>
        <translation>Eine Micromouse startet in einer Ecke. Setzen Sie den Start in eine.</translation>
    </message>
    <message>
        <source>The program ended.</source>
        <translation>Das Programm hat geendet.</translation>
    </message>
    <message>
        <source>The mouse did not reach a goal. %1</source>
        <translation>Die Maus hat kein Ziel erreicht. %1</translation>
    </message>
    <message>
        <source>The program is waiting for Reset.</source>
        <translation>Das Programm wartet auf Reset.</translation>
    </message>
    <message>
        <source>It was stopped at the limit of %1 moves and turns.</source>
        <translation>Es wurde an der Grenze von %1 Zügen und Drehungen angehalten.</translation>
    </message>
    <message>
        <source>A micromouse. It knows only the walls that it has seen.</source>
        <translation>Eine Micromouse. Sie kennt nur die Wände, die sie gesehen hat.</translation>
    </message>
    <message>
        <source>The mouse stands at the start.</source>
        <translation>Die Maus steht am Start.</translation>
    </message>
    <message>
        <source>Looked round, and made notes.</source>
        <translation>Sich umgesehen und Notizen gemacht.</translation>
    </message>
    <message>
        <source>Moved forward.</source>
        <translation>Vorwärts gefahren.</translation>
    </message>
    <message>
        <source>Turned.</source>
        <translation>Gedreht.</translation>
    </message>
    <message>
        <source>Ran into a wall.</source>
        <translation>Gegen eine Wand gefahren.</translation>
    </message>
    <message>
        <source>Was put back at the start.</source>
        <translation>An den Start zurückgesetzt.</translation>
    </message>
    <message>
        <source>The run has ended.</source>
        <translation>Der Lauf ist zu Ende.</translation>
    </message>
    <message>
        <source>Cells entered</source>
        <translation>Betretene Zellen</translation>
    </message>
    <message>
        <source>The program wrote a line of more than %1 MB.</source>
        <translation>Das Programm schrieb eine Zeile von mehr als %1 MB.</translation>
    </message>
    <message>
        <source>The program keeps asking, and does not read the answers.</source>
        <translation>Das Programm fragt immer weiter und liest die Antworten nicht.</translation>
    </message>
    <message>
        <source>The program printed more than the limit of %1 MB.</source>
        <translation>Das Programm gab mehr als die Grenze von %1 MB aus.</translation>
    </message>
    <message>
        <source>The program needed more memory than the limit of %1 MB.</source>
        <translation>Das Programm brauchte mehr Speicher als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The program did not finish within the time limit of %1 s.</source>
        <translation>Das Programm wurde im Zeitlimit von %1 s nicht fertig.</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>Das Programm ist abgestürzt.</translation>
    </message>
    <message>
        <source>The program ended with the status %1.</source>
        <translation>Das Programm endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>%1 It last printed: %2</source>
        <translation>%1 Seine letzte Ausgabe: %2</translation>
    </message>
    <message>
        <source>The rest of the run was too long to record step by step.</source>
        <translation>Der Rest des Laufs war zu lang, um ihn Schritt für Schritt aufzuzeichnen.</translation>
    </message>
    <message>
        <source>The run stopped here.</source>
        <translation>Hier brach der Lauf ab.</translation>
    </message>
    <message>
        <source>Your own programs take a maze of at most 2 million cells.</source>
        <translation>Eigene Programme nehmen ein Labyrinth von höchstens 2 Millionen Zellen.</translation>
    </message>
    <message>
        <source>%1 defines neither solve(maze) nor generate(grid).</source>
        <translation>%1 definiert weder solve(maze) noch generate(grid).</translation>
    </message>
    <message>
        <source>The folder %1 holds no Python files.</source>
        <translation>Der Ordner %1 enthält keine Python-Dateien.</translation>
    </message>
    <message>
        <source>The route jumps from %1 to %2, which is not a neighbour.</source>
        <translation>Der Weg springt von %1 nach %2, das kein Nachbar ist.</translation>
    </message>
    <message>
        <source>The route names %1 twice in a row.</source>
        <translation>Der Weg nennt %1 zweimal hintereinander.</translation>
    </message>
    <message>
        <source>The route steps through a wall, from %1 to %2.</source>
        <translation>Der Weg führt durch eine Wand, von %1 nach %2.</translation>
    </message>
    <message>
        <source>The route has no cells.</source>
        <translation>Der Weg hat keine Zellen.</translation>
    </message>
    <message>
        <source>The route begins at the goal, %1. Reverse it.</source>
        <translation>Der Weg beginnt am Ziel, %1. Kehren Sie ihn um.</translation>
    </message>
    <message>
        <source>The route begins at %1, and not at the start.</source>
        <translation>Der Weg beginnt bei %1 und nicht am Start.</translation>
    </message>
    <message>
        <source>The route ends at %1, and not at a goal.</source>
        <translation>Der Weg endet bei %1 und nicht an einem Ziel.</translation>
    </message>
    <message>
        <source>It gave no answer.</source>
        <translation>Es gab keine Antwort.</translation>
    </message>
    <message>
        <source>The program bubblewrap (bwrap) is not installed.</source>
        <translation>Das Programm bubblewrap (bwrap) ist nicht installiert.</translation>
    </message>
    <message>
        <source>The program bubblewrap does not work here: %1</source>
        <translation>Das Programm bubblewrap funktioniert hier nicht: %1</translation>
    </message>
    <message>
        <source>The program ended without giving a route or saying that there is none.</source>
        <translation>Das Programm endete, ohne einen Weg zu nennen oder zu sagen, dass es keinen gibt.</translation>
    </message>
    <message>
        <source>The program asked for the cost from %1 to %2, which is not a neighbour.</source>
        <translation>Das Programm fragte nach den Kosten von %1 nach %2, das kein Nachbar ist.</translation>
    </message>
    <message>
        <source>Your own solver. Its route is checked against the maze.</source>
        <translation>Ihr eigener Löser. Sein Weg wird am Labyrinth geprüft.</translation>
    </message>
    <message>
        <source>Asked for the neighbours of %1.</source>
        <translation>Nach den Nachbarn von %1 gefragt.</translation>
    </message>
    <message>
        <source>Was told of %1, a new neighbour.</source>
        <translation>Von %1 erfahren, einem neuen Nachbarn.</translation>
    </message>
    <message>
        <source>Expanded last</source>
        <translation>Zuletzt untersucht</translation>
    </message>
    <message>
        <source>Seen as a neighbour</source>
        <translation>Als Nachbar gesehen</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Untersucht</translation>
    </message>
    <message>
        <source>The program says that there is no route, but there is one.</source>
        <translation>Das Programm sagt, es gebe keinen Weg, doch es gibt einen.</translation>
    </message>
    <message>
        <source>The program gave &quot;%1&quot; as a slot, which must be a whole number.</source>
        <translation>Das Programm gab „%1“ als Platz an, der eine ganze Zahl sein muss.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>A newer Gridwright has written this level&apos;s progress.</source>
        <translation>Ein neueres Gridwright hat den Fortschritt dieses Levels geschrieben.</translation>
    </message>
    <message>
        <source>It cannot be written to.</source>
        <translation>Dorthin lässt sich nicht schreiben.</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>No cell leads to the goal, so there is nothing to race through.</source>
        <translation>Keine Zelle führt zum Ziel, daher ist kein Rennen möglich.</translation>
    </message>
    <message>
        <source>A race takes a maze of at most 4 million cells.</source>
        <translation>Für ein Rennen darf das Labyrinth höchstens 4 Millionen Zellen haben.</translation>
    </message>
    <message>
        <source>Your trail</source>
        <translation>Ihre Spur</translation>
    </message>
    <message>
        <source>Trail of player %1</source>
        <translation>Spur von Spieler %1</translation>
    </message>
    <message>
        <source>Searched by player %1</source>
        <translation>Von Spieler %1 durchsucht</translation>
    </message>
</context>
<context>
    <name>Rating</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box line(s)</source>
        <translation>
            <numerusform>%Ln Kistenlinie</numerusform>
            <numerusform>%Ln Kistenlinien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box change(s)</source>
        <translation>
            <numerusform>%Ln Kistenwechsel</numerusform>
            <numerusform>%Ln Kistenwechsel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 or easier: %2</source>
        <translation>%1 oder leichter: %2</translation>
    </message>
</context>
<context>
    <name>SceneDialog</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>A sentence to show above the board</source>
        <translation>Ein Satz, der über dem Brett steht</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Überschrift</translation>
    </message>
</context>
<context>
    <name>SearchTexts</name>
    <message>
        <source>Store the start</source>
        <translation>Speichere den Start</translation>
    </message>
    <message>
        <source>While a position waits:</source>
        <translation>Solange eine Stellung wartet:</translation>
    </message>
    <message>
        <source>Take the least g + h</source>
        <translation>Nimm das kleinste g + h</translation>
    </message>
    <message>
        <source>Take the oldest</source>
        <translation>Nimm die älteste</translation>
    </message>
    <message>
        <source>If it is solved, stop</source>
        <translation>Ist sie gelöst, höre auf</translation>
    </message>
    <message>
        <source>For each possible push:</source>
        <translation>Für jeden möglichen Schub:</translation>
    </message>
    <message>
        <source>Dead square? Drop it</source>
        <translation>Totes Feld? Verwirf ihn</translation>
    </message>
    <message>
        <source>Frozen box? Drop it</source>
        <translation>Kiste fest? Verwirf ihn</translation>
    </message>
    <message>
        <source>Cheaper now? Improve it</source>
        <translation>Nun billiger? Verbessere</translation>
    </message>
    <message>
        <source>Seen before? Drop it</source>
        <translation>Schon gesehen? Verwirf ihn</translation>
    </message>
    <message>
        <source>Otherwise store it</source>
        <translation>Sonst speichere die Stellung</translation>
    </message>
    <message>
        <source>Pushed the box at (%1, %2) up.</source>
        <translation>Kiste bei (%1, %2) nach oben geschoben.</translation>
    </message>
    <message>
        <source>Pushed the box at (%1, %2) right.</source>
        <translation>Kiste bei (%1, %2) nach rechts geschoben.</translation>
    </message>
    <message>
        <source>Pushed the box at (%1, %2) down.</source>
        <translation>Kiste bei (%1, %2) nach unten geschoben.</translation>
    </message>
    <message>
        <source>Pushed the box at (%1, %2) left.</source>
        <translation>Kiste bei (%1, %2) nach links geschoben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es) from the start</source>
        <translation>
            <numerusform>%Ln Schub vom Start</numerusform>
            <numerusform>%Ln Schübe vom Start</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored the start. h adds up each box&apos;s distance to its nearest goal: %1.</source>
        <translation>Start gespeichert. h summiert den Abstand jeder Kiste zu ihrem nächsten Ziel: %1.</translation>
    </message>
    <message>
        <source>Stored the start.</source>
        <translation>Start gespeichert.</translation>
    </message>
    <message>
        <source>Took the position with the least f: %1.</source>
        <translation>Stellung mit dem kleinsten f genommen: %1.</translation>
    </message>
    <message>
        <source>Took the oldest position: %1.</source>
        <translation>Älteste Stellung genommen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved, in %Ln push(es). No solution has fewer.</source>
        <translation>
            <numerusform>Gelöst, mit %Ln Schub. Keine Lösung hat weniger.</numerusform>
            <numerusform>Gelöst, mit %Ln Schüben. Keine Lösung hat weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Dropped: from there it can reach no goal.</source>
        <translation>%1 Verworfen: Von dort erreicht sie kein Ziel.</translation>
    </message>
    <message>
        <source>%1 Dropped: a box that is off its goal can never move again.</source>
        <translation>%1 Verworfen: Eine Kiste abseits ihres Ziels kann sich nie mehr bewegen.</translation>
    </message>
    <message>
        <source>%1 Dropped: this position was seen before.</source>
        <translation>%1 Verworfen: Diese Stellung gab es schon.</translation>
    </message>
    <message>
        <source>%1 Stored as a new position: %2.</source>
        <translation>%1 Als neue Stellung gespeichert: %2.</translation>
    </message>
    <message>
        <source>%1 That is a cheaper way to a stored position: %2.</source>
        <translation>%1 Das ist ein billigerer Weg zu einer gespeicherten Stellung: %2.</translation>
    </message>
    <message>
        <source>No position is left, so the level cannot be solved.</source>
        <translation>Keine Stellung ist übrig, also ist das Level unlösbar.</translation>
    </message>
    <message>
        <source>Stopped at its limit, with no answer.</source>
        <translation>An der Grenze angehalten, ohne Antwort.</translation>
    </message>
    <message>
        <source>Take the most promising</source>
        <translation>Nimm die aussichtsreichste</translation>
    </message>
    <message>
        <source>For each way to move a box:</source>
        <translation>Für jeden Weg, eine Kiste zu bewegen:</translation>
    </message>
    <message>
        <source>Any deadlock? Give it up</source>
        <translation>Eine Blockade? Gib sie auf</translation>
    </message>
    <message>
        <source>Position %L1, at %L2 a second. Given up: %L3</source>
        <translation>Stellung %L1, %L2 pro Sekunde. Aufgegeben: %L3</translation>
    </message>
    <message>
        <source>No deadlock was found here, so its moves are tried.</source>
        <translation>Hier wurde keine Blockade gefunden, also werden ihre Züge probiert.</translation>
    </message>
    <message>
        <source>Given up. %1</source>
        <translation>Aufgegeben. %1</translation>
    </message>
    <message>
        <source>Stored %L1, expanded %L2. Dropped: %L3 seen, %L4 dead, %L5 frozen</source>
        <translation>Gespeichert %L1, untersucht %L2. Verworfen: %L3 bekannt, %L4 tot, %L5 fest</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>The clipboard holds no part of a maze. Select some cells and copy them first.</source>
        <translation>Die Zwischenablage enthält keinen Teil eines Labyrinths. Wählen Sie zuerst Zellen aus und kopieren Sie sie.</translation>
    </message>
    <message>
        <source>What was copied has another kind of grid or walls than this maze.</source>
        <translation>Das Kopierte hat eine andere Art von Raster oder Wänden als dieses Labyrinth.</translation>
    </message>
    <message>
        <source>It is too long. Use File &gt; Open the Clipboard.</source>
        <translation>Der Inhalt ist zu lang. Verwenden Sie Datei &gt; Zwischenablage öffnen.</translation>
    </message>
    <message>
        <source>Cannot paste the clipboard: %1 For a picture or other symbols, use File &gt; Open the Clipboard.</source>
        <translation>Die Zwischenablage lässt sich nicht einfügen: %1 Für ein Bild oder andere Zeichen: Datei &gt; Zwischenablage öffnen.</translation>
    </message>
</context>
<context>
    <name>Shortcut</name>
    <message>
        <source>%1 up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 nach rechts</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 nach unten</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 nach links</translation>
    </message>
    <message>
        <source>After %1, you push %2, and the solver pushes %3. That saves %4.</source>
        <translation>Bis hierher: %1. Sie schieben %2, der Löser schiebt %3. Das spart %4.</translation>
    </message>
</context>
<context>
    <name>Silhouette</name>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>There is no font named &quot;%1&quot; on this computer.</source>
        <translation>Auf diesem Computer gibt es keine Schrift namens „%1“.</translation>
    </message>
    <message>
        <source>A shape can have at most %1 letters.</source>
        <translation>Eine Form kann höchstens %1 Buchstaben haben.</translation>
    </message>
</context>
<context>
    <name>Skin</name>
    <message>
        <source>It cannot be read as a picture: %1.</source>
        <translation>Die Datei kann nicht als Bild gelesen werden: %1.</translation>
    </message>
    <message>
        <source>A skin is from 4 to 24 square tiles wide and high, with tiles of %1 to %2 pixels. This picture is %3 pixels, which does not divide that way.</source>
        <translation>Ein Skin ist 4 bis 24 quadratische Kacheln breit und hoch, mit Kacheln von %1 bis %2 Pixeln. Dieses Bild hat %3 Pixel und lässt sich nicht so aufteilen.</translation>
    </message>
</context>
<context>
    <name>Sokoban</name>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln Kiste</numerusform>
            <numerusform>%Ln Kisten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln goal(s)</source>
        <translation>
            <numerusform>%Ln Ziel</numerusform>
            <numerusform>%Ln Ziele</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (fewest)</source>
        <translation>%1 (minimal)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln Schub</numerusform>
            <numerusform>%Ln Schübe</numerusform>
        </translation>
    </message>
    <message>
        <source>The player is not enclosed by walls.</source>
        <translation>Der Spieler ist nicht von Wänden umschlossen.</translation>
    </message>
    <message>
        <source>The outer wall has a leak. Close it so that the player cannot walk out.</source>
        <translation>Die Außenwand hat eine Lücke. Schließen Sie sie, damit der Spieler nicht hinausgehen kann.</translation>
    </message>
    <message>
        <source>Its file says that this level is for another game. To make it Sokoban, place the player anew.</source>
        <translation>Laut seiner Datei ist dieses Level für ein anderes Spiel. Setzen Sie den Spieler neu, um daraus Sokoban zu machen.</translation>
    </message>
    <message>
        <source>The file has &quot;%1&quot; here, which was not understood. Paint over the marked squares.</source>
        <translation>In der Datei steht hier „%1“, was nicht verstanden wurde. Übermalen Sie die markierten Felder.</translation>
    </message>
    <message>
        <source>This looks like Hexoban, which is played on hexagons and is not Sokoban.</source>
        <translation>Dies sieht nach Hexoban aus, das auf Sechsecken gespielt wird und kein Sokoban ist.</translation>
    </message>
    <message>
        <source>There are no boxes. Place a box and a goal.</source>
        <translation>Es gibt keine Kisten. Setzen Sie eine Kiste und ein Ziel.</translation>
    </message>
    <message>
        <source>The level has %1 but %2. It needs as many of each.</source>
        <translation>Das Level hat %1, aber %2. Es braucht von beiden gleich viele.</translation>
    </message>
    <message>
        <source>There is no player. Place one.</source>
        <translation>Es gibt keinen Spieler. Setzen Sie einen.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln player(s). Keep only one: with more, the game is Multiban.</source>
        <translation>
            <numerusform>Es gibt %Ln Spieler. Behalten Sie nur einen: Mit mehreren ist es Multiban.</numerusform>
            <numerusform>Es gibt %Ln Spieler. Behalten Sie nur einen: Mit mehreren ist es Multiban.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (fewest), %2</source>
        <translation>%1 (minimal), %2</translation>
    </message>
</context>
<context>
    <name>StairsTool</name>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Click a cell to build stairs to the next floor. The right button removes them.</source>
        <translation>Auf eine Zelle klicken, um eine Treppe zur nächsten Etage zu bauen. Die rechte Maustaste entfernt sie.</translation>
    </message>
</context>
<context>
    <name>ThinWallTool</name>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Drag along the edges of cells to build walls. The right button removes them. A gap in the outer wall takes the start or the goal with it.</source>
        <translation>An Zellkanten entlangziehen, um Wände zu bauen. Die rechte Maustaste entfernt sie. Eine Lücke in der Außenwand nimmt Start oder Ziel mit.</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Tee</source>
        <translation>T-Stück</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Game tiles need a square grid, not %1.</source>
        <translation>Spielkacheln brauchen ein Quadratraster, nicht %1.</translation>
    </message>
</context>
<context>
    <name>TunnelTool</name>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Drag to carve a passage that dives under those it crosses. The right button closes a tunnel.</source>
        <translation>Ziehen, um einen Gang zu graben, der unter anderen hindurchführt. Die rechte Maustaste schließt einen Tunnel.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Ansicht verkleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ansicht vergrößern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>Das ganze Brett zeigen</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>Be as light or dark as the desktop</source>
        <translation>So hell oder dunkel wie der Desktop</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Use light colours</source>
        <translation>Helle Farben verwenden</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Use dark colours</source>
        <translation>Dunkle Farben verwenden</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Speak the language of the desktop</source>
        <translation>Die Sprache des Desktops verwenden</translation>
    </message>
    <message>
        <source>The original language</source>
        <translation>Die Originalsprache</translation>
    </message>
    <message>
        <source>Translated by a language model</source>
        <translation>Von einem Sprachmodell übersetzt</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>Sokoban &amp;Skin</source>
        <translation>S&amp;okoban-Skin</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;3D</source>
        <translation>&amp;3D</translation>
    </message>
    <message>
        <source>Show the maze in 3D</source>
        <translation>Das Labyrinth in 3D zeigen</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>Choose at least one of the finishing touches.</source>
        <translation>Wählen Sie mindestens eine Option unter „Feinschliff“.</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Bestwert: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Push every box onto a goal. Use the arrow keys, swipe, or tap where you want to go. Z undoes, and R restarts.</source>
        <translation>Schieben Sie jede Kiste auf ein Ziel: mit den Pfeiltasten, durch Wischen oder durch Tippen auf ein Feld. Z nimmt zurück, R startet neu.</translation>
    </message>
    <message>
        <source>Walk to the flag. Use the arrow keys, swipe, or tap a few steps ahead. On stairs, tap yourself, or press Page Up or Page Down. Z undoes, and R restarts.</source>
        <translation>Gehen Sie zur Fahne: mit den Pfeiltasten, durch Wischen oder durch Tippen einige Schritte voraus. Tippen Sie auf Treppen Ihre Figur an, oder drücken Sie Bild aufwärts oder abwärts. Z nimmt zurück, R startet neu.</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The tag of this language in HTML, such as de or zh-CN.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>WorklistRows</name>
    <message>
        <source>Stack of %L1, top first</source>
        <translation>Stapel mit %L1, oben zuerst</translation>
    </message>
    <message>
        <source>Queue of %L1, front first</source>
        <translation>Schlange mit %L1, vorn zuerst</translation>
    </message>
    <message>
        <source>List of %L1</source>
        <translation>Liste mit %L1</translation>
    </message>
    <message>
        <source>Heap of %L1, least first</source>
        <translation>Heap mit %L1, kleinste zuerst</translation>
    </message>
    <message>
        <source>%L1 left, lightest first</source>
        <translation>%L1 übrig, leichteste zuerst</translation>
    </message>
    <message>
        <source>%L1 waiting, unsorted</source>
        <translation>%L1 wartend, unsortiert</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>dran</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>from the goal</source>
        <translation>vom Ziel</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Find the way to the flag</source>
        <translation>Finde den Weg zur Fahne</translation>
    </message>
    <message>
        <source>Push every box onto a goal</source>
        <translation>Schiebe jede Kiste auf ein Ziel</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Maze %1, seed %2</source>
        <translation>Labyrinth %1, Startwert %2</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinth %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Find the cheapest way to the flag</source>
        <translation>Finde den günstigsten Weg zur Fahne</translation>
    </message>
    <message>
        <source>A step costs the number in the cell that it enters, or else 1.</source>
        <translation>Ein Schritt kostet die Zahl im betretenen Feld, sonst 1.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
</context>
<context>
    <name>gridwright::AlgorithmForm</name>
    <message>
        <source>Choose up to three more that will run side by side with this one</source>
        <translation>Bis zu drei weitere wählen, die neben diesem laufen</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Unavailable. %1</source>
        <translation>Nicht verfügbar. %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message numerus="yes">
        <source>With %Ln other(s)</source>
        <translation>
            <numerusform>Mit %Ln weiteren</numerusform>
            <numerusform>Mit %Ln weiteren</numerusform>
        </translation>
    </message>
    <message>
        <source>Run All %1</source>
        <translation>Alle %1 starten</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Open the file in your editor. Saving it runs it again.</source>
        <translation>Die Datei in Ihrem Editor öffnen. Speichern führt sie erneut aus.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take it off the list. Its file stays.</source>
        <translation>Von der Liste nehmen. Die Datei bleibt.</translation>
    </message>
    <message>
        <source>At most four algorithms can be compared.</source>
        <translation>Höchstens vier Algorithmen lassen sich vergleichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the algorithms.</source>
        <translation>„%1“ ist nicht unter den Algorithmen.</translation>
    </message>
</context>
<context>
    <name>gridwright::AnalysisForm</name>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::AuditView</name>
    <message>
        <source>Mark the boxes that this solution never moves</source>
        <translation>Die Kisten markieren, die diese Lösung nie bewegt</translation>
    </message>
    <message>
        <source>Mark the floor that this solution never uses</source>
        <translation>Den Boden markieren, den diese Lösung nie nutzt</translation>
    </message>
    <message>
        <source>Mark the squares from which a box can reach no goal</source>
        <translation>Die Felder markieren, von denen eine Kiste kein Ziel erreicht</translation>
    </message>
    <message>
        <source>Wall Off the Unused Floor</source>
        <translation>Ungenutzten Boden zumauern</translation>
    </message>
    <message>
        <source>The level stays solvable, and no shorter</source>
        <translation>Das Level bleibt lösbar und wird nicht kürzer</translation>
    </message>
    <message>
        <source>Wall Off</source>
        <translation>Zumauern</translation>
    </message>
    <message>
        <source>Keep the Solution</source>
        <translation>Lösung behalten</translation>
    </message>
    <message>
        <source>Store the solver&apos;s solution with the level, to be saved with it</source>
        <translation>Die Lösung des Lösers beim Level ablegen, damit sie mitgespeichert wird</translation>
    </message>
    <message>
        <source>Mark idle boxes (%L1)</source>
        <translation>Unbewegte Kisten zeigen (%L1)</translation>
    </message>
    <message>
        <source>Mark unused floor (%L1)</source>
        <translation>Ungenutzten Boden zeigen (%L1)</translation>
    </message>
    <message>
        <source>Mark dead squares (%L1)</source>
        <translation>Tote Felder zeigen (%L1)</translation>
    </message>
</context>
<context>
    <name>gridwright::BookDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Replace with a File</source>
        <translation>Durch eine Datei ersetzen</translation>
    </message>
    <message>
        <source>Make the Mazes</source>
        <translation>Labyrinthe erzeugen</translation>
    </message>
    <message>
        <source>They replace those from the last recipe</source>
        <translation>Sie ersetzen die aus dem letzten Rezept</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add mazes or Sokoban collections</source>
        <translation>Labyrinthe oder Sokoban-Sammlungen hinzufügen</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Add every maze and level in a folder</source>
        <translation>Alle Labyrinthe und Level eines Ordners hinzufügen</translation>
    </message>
    <message>
        <source>This Tab</source>
        <translation>Dieser Tab</translation>
    </message>
    <message>
        <source>Add the maze or the levels that are open</source>
        <translation>Das geöffnete Labyrinth oder die geöffneten Level hinzufügen</translation>
    </message>
    <message>
        <source>Add to the Book</source>
        <translation>Zum Buch hinzufügen</translation>
    </message>
    <message>
        <source>Or add your own</source>
        <translation>Oder eigene hinzufügen</translation>
    </message>
    <message>
        <source>Open a Plan…</source>
        <translation>Plan öffnen…</translation>
    </message>
    <message>
        <source>Go on with a book that you saved</source>
        <translation>An einem gespeicherten Buch weiterarbeiten</translation>
    </message>
    <message>
        <source>Save the Plan…</source>
        <translation>Plan speichern…</translation>
    </message>
    <message>
        <source>Keep this book&apos;s puzzles and settings, to come back to</source>
        <translation>Rätsel und Einstellungen dieses Buchs für später aufheben</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>PDF exportieren…</translation>
    </message>
    <message>
        <source>Write the file for the printer</source>
        <translation>Die Datei für die Druckerei schreiben</translation>
    </message>
    <message>
        <source>Stop the work, or close this dialog</source>
        <translation>Die Arbeit abbrechen oder diesen Dialog schließen</translation>
    </message>
    <message>
        <source>Open a Plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message>
        <source>Plans of books</source>
        <translation>Buchpläne</translation>
    </message>
    <message>
        <source>Export the Book</source>
        <translation>Buch exportieren</translation>
    </message>
    <message>
        <source>Puzzle Book</source>
        <translation>Rätselbuch</translation>
    </message>
    <message>
        <source>Save the plan of this book?</source>
        <translation>Den Plan dieses Buchs speichern?</translation>
    </message>
    <message>
        <source>A PDF cannot be opened again to change it.</source>
        <translation>Ein PDF lässt sich nicht wieder öffnen, um es zu ändern.</translation>
    </message>
    <message>
        <source>Save the Plan</source>
        <translation>Plan speichern</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The book does not follow this recipe until you press that button.</source>
        <translation>Das Buch folgt diesem Rezept erst, wenn Sie diese Schaltfläche drücken.</translation>
    </message>
</context>
<context>
    <name>gridwright::BookPlan</name>
    <message>
        <source>Nothing was written: the name must end in .%1.</source>
        <translation>Es wurde nichts geschrieben: Der Name muss auf .%1 enden.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation>%1 exportiert. %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Make the Mazes</source>
        <translation>Labyrinthe erzeugen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>%1 Further warnings: %2.</source>
        <translation>%1 Weitere Warnungen: %2.</translation>
    </message>
</context>
<context>
    <name>gridwright::CanvasView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>gridwright::CodeView</name>
    <message>
        <source>Your program</source>
        <translation>Ihr Programm</translation>
    </message>
    <message>
        <source>Click a line to run until it has next been carried out</source>
        <translation>Auf eine Zeile klicken, um bis zu ihrer nächsten Ausführung zu laufen</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionCheck</name>
    <message>
        <source>No duplicates.</source>
        <translation>Keine Duplikate.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s).</source>
        <translation>
            <numerusform>%Ln Duplikat.</numerusform>
            <numerusform>%Ln Duplikate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2. %3</source>
        <translation>%L1 von %L2. %3</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Lösbar</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionFiles</name>
    <message>
        <source>It holds a maze, and no Sokoban levels.</source>
        <translation>Sie enthält ein Labyrinth und keine Sokoban-Level.</translation>
    </message>
    <message>
        <source>Save Without Solutions</source>
        <translation>Ohne Lösungen speichern</translation>
    </message>
    <message>
        <source>&amp;Merge Files…</source>
        <translation>Dateien zusammen&amp;führen…</translation>
    </message>
    <message>
        <source>Add the levels of other files at the end</source>
        <translation>Die Level anderer Dateien am Ende anfügen</translation>
    </message>
    <message>
        <source>&amp;Save Without Solutions…</source>
        <translation>Ohne Lösungen speicher&amp;n…</translation>
    </message>
    <message>
        <source>Save a copy that has no solutions or saved games</source>
        <translation>Eine Kopie ohne Lösungen und gespeicherte Spiele speichern</translation>
    </message>
    <message>
        <source>Merge Files</source>
        <translation>Dateien zusammenführen</translation>
    </message>
    <message>
        <source>The copy has no solutions.</source>
        <translation>Die Kopie enthält keine Lösungen.</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionModel</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Kopie von</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>My best</source>
        <translation>Mein Bestes</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Kniffe</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Wechsel</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionTable</name>
    <message>
        <source>Check All</source>
        <translation>Alle prüfen</translation>
    </message>
    <message>
        <source>Test every level, in the background</source>
        <translation>Jedes Level im Hintergrund testen</translation>
    </message>
    <message>
        <source>Find Duplicates</source>
        <translation>Duplikate suchen</translation>
    </message>
    <message>
        <source>Also those that are rotated or mirrored</source>
        <translation>Auch gedrehte oder gespiegelte</translation>
    </message>
    <message>
        <source>Keep Solutions</source>
        <translation>Lösungen behalten</translation>
    </message>
    <message>
        <source>Store each solution that was found with its level</source>
        <translation>Jede gefundene Lösung bei ihrem Level speichern</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop, and keep the verdicts so far</source>
        <translation>Anhalten und die bisherigen Ergebnisse behalten</translation>
    </message>
    <message>
        <source>Levels checked</source>
        <translation>Geprüfte Level</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Time for each level</source>
        <translation>Zeit je Level</translation>
    </message>
    <message>
        <source>After this long a level&apos;s answer is &quot;unknown&quot;</source>
        <translation>Nach dieser Zeit lautet das Ergebnis eines Levels „unbekannt“</translation>
    </message>
    <message>
        <source> s each</source>
        <translation> s/Level</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Hide the table</source>
        <translation>Die Tabelle ausblenden</translation>
    </message>
    <message>
        <source>Optimise All</source>
        <translation>Alle optimieren</translation>
    </message>
    <message>
        <source>Look for fewer pushes on every level, and store what is gained</source>
        <translation>In jedem Level weniger Schübe suchen und Verbesserungen speichern</translation>
    </message>
    <message>
        <source>Keep This Order</source>
        <translation>Reihenfolge behalten</translation>
    </message>
    <message>
        <source>Put the levels in the order of the table</source>
        <translation>Die Level in die Reihenfolge der Tabelle bringen</translation>
    </message>
    <message>
        <source>Sort Levels</source>
        <translation>Level sortieren</translation>
    </message>
</context>
<context>
    <name>gridwright::ColourLegend</name>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Box on a goal</source>
        <translation>Kiste auf Ziel</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
</context>
<context>
    <name>gridwright::CommandDialog</name>
    <message>
        <source>Add a Program</source>
        <translation>Programm hinzufügen</translation>
    </message>
    <message>
        <source>Solver, by the line protocol</source>
        <translation>Löser, über das Zeilenprotokoll</translation>
    </message>
    <message>
        <source>Generator, by the line protocol</source>
        <translation>Generator, über das Zeilenprotokoll</translation>
    </message>
    <message>
        <source>Micromouse, for the mms simulator</source>
        <translation>Micromouse, für den Simulator mms</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose the folder that the command starts in</source>
        <translation>Den Ordner wählen, in dem der Befehl startet</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Type the command as you would in a terminal. The program runs with all your rights.</source>
        <translation>Geben Sie den Befehl ein wie in einem Terminal. Das Programm läuft mit all Ihren Rechten.</translation>
    </message>
</context>
<context>
    <name>gridwright::ComparisonTable</name>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Untersucht</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
</context>
<context>
    <name>gridwright::DesignPanel</name>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>What could be mended or left out</source>
        <translation>Was sich verbessern oder weglassen ließe</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Earlier solvable states of this level</source>
        <translation>Frühere lösbare Fassungen dieses Levels</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Notes on the level, and the collection&apos;s title and author</source>
        <translation>Notizen zum Level sowie Titel und Autor der Sammlung</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Was wäre</translation>
    </message>
    <message>
        <source>Which edits make it harder, easier or unsolvable</source>
        <translation>Welche Änderungen es schwerer, leichter oder unlösbar machen</translation>
    </message>
</context>
<context>
    <name>gridwright::DrawMode</name>
    <message>
        <source>Move Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1
Without a mouse: the arrow keys move, Space paints, Enter starts and ends a stroke.</source>
        <translation>%1
Ohne Maus: Die Pfeiltasten bewegen, die Leertaste malt, die Eingabetaste beginnt und beendet einen Strich.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Tur&amp;n</source>
        <translation>&amp;Drehen und spiegeln</translation>
    </message>
</context>
<context>
    <name>gridwright::DrawOptions</name>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Paint wherever you drag</source>
        <translation>Überall malen, wo Sie ziehen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag out a straight line</source>
        <translation>Eine gerade Linie ziehen</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag out the outline of a rectangle</source>
        <translation>Den Umriss eines Rechtecks aufziehen</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Drag out a filled rectangle</source>
        <translation>Ein gefülltes Rechteck aufziehen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to paint a whole region</source>
        <translation>Klicken, um einen ganzen Bereich zu füllen</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click something to take up the tool that paints it</source>
        <translation>Auf etwas klicken, um das Werkzeug zu wählen, das es malt</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Drag out a selection, then drag it or move it with the arrow keys</source>
        <translation>Eine Auswahl aufziehen und dann mit der Maus oder den Pfeiltasten verschieben</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Paint only where you point</source>
        <translation>Nur dort malen, wohin Sie zeigen</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Mirror each stroke across the middle</source>
        <translation>Jeden Strich an der senkrechten Mittelachse spiegeln</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Mirror each stroke above and below the middle</source>
        <translation>Jeden Strich an der waagerechten Mittelachse spiegeln</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Beide Achsen</translation>
    </message>
    <message>
        <source>Mirror each stroke into all four quarters</source>
        <translation>Jeden Strich in alle vier Viertel spiegeln</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Repeat each stroke upside down</source>
        <translation>Jeden Strich um 180° gedreht wiederholen</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Vierteldrehungen</translation>
    </message>
    <message>
        <source>Repeat each stroke four times round. The board must be square.</source>
        <translation>Jeden Strich viermal ringsum wiederholen. Das Brett muss quadratisch sein.</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;ymmetrie</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Repeat each stroke by mirroring or turning it</source>
        <translation>Jeden Strich gespiegelt oder gedreht wiederholen</translation>
    </message>
    <message>
        <source>Pa&amp;int As</source>
        <translation>&amp;Malweise</translation>
    </message>
</context>
<context>
    <name>gridwright::EditCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard</source>
        <translation>Die Auswahl in die Zwischenablage verschieben</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the selection, or else the whole level</source>
        <translation>Die Auswahl kopieren, sonst das ganze Level</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste at the pointer. A whole Sokoban level is added to the collection.</source>
        <translation>Am Mauszeiger einfügen. Ein ganzes Sokoban-Level wird der Sammlung hinzugefügt.</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Clear the selection, or else the square at the cursor</source>
        <translation>Die Auswahl leeren, sonst das Feld am Cursor</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
        <source>Select the whole board</source>
        <translation>Das ganze Brett auswählen</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Rotate the selection or the board anticlockwise</source>
        <translation>Die Auswahl oder das Brett gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate the selection or the board clockwise</source>
        <translation>Die Auswahl oder das Brett im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Mirror the selection or the board left to right</source>
        <translation>Die Auswahl oder das Brett von links nach rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Mirror the selection or the board top to bottom</source>
        <translation>Die Auswahl oder das Brett von oben nach unten spiegeln</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Turned, this maze does not fit its grid. What lies outside is dropped when you let go. Undo brings it back.</source>
        <translation>Gedreht passt dieses Labyrinth nicht in sein Raster. Was außerhalb liegt, entfällt beim Aufheben der Auswahl. „Rückgängig“ holt es zurück.</translation>
    </message>
</context>
<context>
    <name>gridwright::EncodingDialog</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Choose Encoding</source>
        <translation>Kodierung wählen</translation>
    </message>
    <message>
        <source>Encodings</source>
        <translation>Kodierungen</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Click the row in which the titles of “%1” read right.</source>
        <translation>Klicken Sie auf die Zeile, in der die Titel von „%1“ richtig aussehen.</translation>
    </message>
    <message>
        <source>Does not fit this file</source>
        <translation>Passt nicht zu dieser Datei</translation>
    </message>
</context>
<context>
    <name>gridwright::ExperimentForm</name>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Open half of the dead ends, so that there is more than one route</source>
        <translation>Die Hälfte der Sackgassen öffnen, damit es mehr als einen Weg gibt</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Give cells random costs, so that the shortest route is seldom the cheapest</source>
        <translation>Den Zellen zufällige Kosten geben, damit der kürzeste Weg selten der günstigste ist</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>For each run of a program that is not built in</source>
        <translation>Für jeden Lauf eines Programms, das nicht eingebaut ist</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>The open maze, %1</source>
        <translation>Das offene Labyrinth, %1</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add mazes of your own</source>
        <translation>Eigene Labyrinthe hinzufügen</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Add all the mazes in a folder</source>
        <translation>Alle Labyrinthe eines Ordners hinzufügen</translation>
    </message>
    <message>
        <source>Add Mazes</source>
        <translation>Labyrinthe hinzufügen</translation>
    </message>
    <message>
        <source>Folder to Grade…</source>
        <translation>Ordner bewerten…</translation>
    </message>
    <message>
        <source>Add every Python file in a folder. They run in a sandbox.</source>
        <translation>Jede Python-Datei eines Ordners hinzufügen. Sie laufen in einer Sandbox.</translation>
    </message>
    <message>
        <source>Folder to Grade</source>
        <translation>Zu bewertender Ordner</translation>
    </message>
    <message>
        <source>1 to </source>
        <translation>1 bis </translation>
    </message>
    <message>
        <source>Each ticked generator makes a maze from each seed</source>
        <translation>Jeder angehakte Generator erzeugt aus jedem Startwert ein Labyrinth</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
</context>
<context>
    <name>gridwright::ExperimentWindow</name>
    <message>
        <source>Run every ticked solver on every ticked maze</source>
        <translation>Jeden angehakten Löser auf jedem angehakten Labyrinth ausführen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the runs as CSV, or the chart as SVG or PNG</source>
        <translation>Die Läufe als CSV speichern, oder das Diagramm als SVG oder PNG</translation>
    </message>
    <message>
        <source>Runs done</source>
        <translation>Erledigte Läufe</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Save Results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Tables and charts</source>
        <translation>Tabellen und Diagramme</translation>
    </message>
    <message>
        <source>Tick some mazes and solvers, and run them. To grade students&apos; files, add their folder.</source>
        <translation>Haken Sie Labyrinthe und Löser an und führen Sie sie aus. Um Abgaben zu bewerten, fügen Sie deren Ordner hinzu.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>Nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Run the folder&apos;s files without a sandbox?</source>
        <translation>Die Dateien des Ordners ohne Sandbox ausführen?</translation>
    </message>
    <message>
        <source>Without it, they could read or change your files and use the network.</source>
        <translation>Ohne sie könnten die Programme Ihre Dateien lesen oder ändern und das Netz nutzen.</translation>
    </message>
    <message>
        <source>&amp;Run Them</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 von %2 Läufen</translation>
    </message>
    <message>
        <source>Finished. Click a row to watch that run.</source>
        <translation>Fertig. Klicken Sie auf eine Zeile, um den Lauf anzusehen.</translation>
    </message>
    <message>
        <source>Stopped. The runs so far are kept.</source>
        <translation>Angehalten. Die bisherigen Läufe bleiben.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
</context>
<context>
    <name>gridwright::ExportDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Send the worksheet to a printer</source>
        <translation>Das Arbeitsblatt an einen Drucker senden</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Choose a name, and write the file</source>
        <translation>Einen Namen wählen und die Datei schreiben</translation>
    </message>
    <message>
        <source>Stop the work, or close this dialog</source>
        <translation>Den Vorgang abbrechen oder diesen Dialog schließen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Nothing was written: the name must end in .%1.</source>
        <translation>Es wurde nichts geschrieben: Der Name muss auf .%1 enden.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>An den Drucker gesendet</translation>
    </message>
    <message>
        <source>Printed to %1</source>
        <translation>In %1 gedruckt</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Each level becomes a file, in a new folder of the name that you choose.</source>
        <translation>Jedes Level wird eine Datei in einem neuen Ordner mit dem gewählten Namen.</translation>
    </message>
</context>
<context>
    <name>gridwright::ExportForm</name>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>Wandbreite</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>Pro Seite</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>With an answer key</source>
        <translation>Mit Lösungsblatt</translation>
    </message>
    <message>
        <source>With the solution</source>
        <translation>Mit Lösung</translation>
    </message>
    <message>
        <source>This maze, and then newly generated ones of the same size. They have no terrain.</source>
        <translation>Dieses Labyrinth, dann neu erzeugte derselben Größe. Sie haben kein Gelände.</translation>
    </message>
    <message>
        <source>One for each pupil. The answer key comes once.</source>
        <translation>Eines pro Kind. Das Lösungsblatt gibt es einmal.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Different mazes</source>
        <translation>Anzahl Labyrinthe</translation>
    </message>
    <message>
        <source>Units a cell</source>
        <translation>Einheiten je Zelle</translation>
    </message>
    <message>
        <source>Openings and signs</source>
        <translation>Öffnungen und Zeichen</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Öffnungen</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>How a start or a goal on the rim is shown</source>
        <translation>Wie ein Start oder Ziel am Rand gezeigt wird</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>Start und Ziel</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>As in the editor</source>
        <translation>Wie im Editor</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Your Own Tileset</source>
        <translation>Ihr eigener Kachelsatz</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj *.json)</source>
        <translation>Tiled-Kachelsätze (*.tsx *.tsj *.json)</translation>
    </message>
    <message>
        <source>A tileset from Tiled, in which tiles have classes such as floor and wall</source>
        <translation>Ein Kachelsatz aus Tiled, dessen Kacheln Klassen wie floor und wall haben</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>All equally hard</source>
        <translation>Alle gleich schwer</translation>
    </message>
    <message>
        <source>Skip the seeds whose mazes are much easier or harder than this one</source>
        <translation>Startwerte überspringen, deren Labyrinthe viel leichter oder schwerer sind als dieses</translation>
    </message>
    <message>
        <source>With solutions</source>
        <translation>Mit Lösungen</translation>
    </message>
</context>
<context>
    <name>gridwright::FileCommands</name>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Saved. %Ln level(s) without a stored solution. Shift+F5 looks for solutions to keep.</source>
        <translation>
            <numerusform>Gespeichert. %Ln Level hat keine Lösung dabei. Umschalt+F5 sucht Lösungen zum Behalten.</numerusform>
            <numerusform>Gespeichert. %Ln Level haben keine Lösung dabei. Umschalt+F5 sucht Lösungen zum Behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
</context>
<context>
    <name>gridwright::FixList</name>
    <message>
        <source>Suggest a Fix</source>
        <translation>Korrektur suchen</translation>
    </message>
    <message>
        <source>Look for one wall, box or goal to change</source>
        <translation>Eine einzelne Änderung an Wand, Kiste oder Ziel suchen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Look no further</source>
        <translation>Nicht weitersuchen</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>Verbrauchte Zeit</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>No single edit was found that makes it solvable. Mend the marked squares by hand, or undo.</source>
        <translation>Keine einzelne Änderung gefunden, die es lösbar macht. Korrigieren Sie die markierten Felder von Hand, oder wählen Sie „Rückgängig“.</translation>
    </message>
    <message>
        <source>Point to preview, click to apply.</source>
        <translation>Zeigen für Vorschau, Klick übernimmt.</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>Korrektur anwenden</translation>
    </message>
</context>
<context>
    <name>gridwright::GeneratorForm</name>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Watch a new maze grow. It replaces this one when the run ends.</source>
        <translation>Ein neues Labyrinth wachsen sehen. Am Ende des Laufs ersetzt es dieses.</translation>
    </message>
    <message>
        <source>Keep this maze&apos;s shape</source>
        <translation>Form beibehalten</translation>
    </message>
    <message>
        <source>Fill only the cells that the mask leaves. Islands are joined by short bridges.</source>
        <translation>Nur die Zellen füllen, die die Maske übrig lässt. Inseln werden durch kurze Brücken verbunden.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Finishing touches</source>
        <translation>Feinschliff</translation>
    </message>
    <message>
        <source>Braid, prune, or add rooms and corridors afterwards</source>
        <translation>Nachträglich Schleifen öffnen, Sackgassen stutzen oder Räume und Korridore hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Finishing touches: %Ln in use</source>
        <translation>
            <numerusform>Feinschliff: %Ln aktiv</numerusform>
            <numerusform>Feinschliff: %Ln aktiv</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Tune this kind of dungeon</source>
        <translation>Diese Art von Dungeon anpassen</translation>
    </message>
</context>
<context>
    <name>gridwright::GeneratorView</name>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Make levels, and add them after the current one</source>
        <translation>Level erzeugen und nach dem aktuellen einfügen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop, and keep the levels that are finished</source>
        <translation>Anhalten und die fertigen Level behalten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A twist is a straight line of pushes, or taking up another box. Difficulty is the fewest twists that solve the level.</source>
        <translation>Ein Kniff ist eine gerade Folge von Schüben oder der Wechsel zu einer anderen Kiste. Die Schwierigkeit ist die kleinste Zahl von Kniffen, die das Level löst.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s) to the collection.</source>
        <translation>
            <numerusform>%Ln Level zur Sammlung hinzugefügt.</numerusform>
            <numerusform>%Ln Level zur Sammlung hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>Level erzeugen</translation>
    </message>
    <message>
        <source>Fill my room</source>
        <translation>Meinen Raum füllen</translation>
    </message>
    <message>
        <source>Keep the walls of the current level, and place the boxes, the goals and the player</source>
        <translation>Die Wände des aktuellen Levels behalten und Kisten, Ziele und Spieler setzen</translation>
    </message>
    <message>
        <source>How many of the boxes start on goals</source>
        <translation>Wie viele der Kisten zu Beginn auf Zielen stehen</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>On goals</source>
        <translation>Auf Zielen</translation>
    </message>
</context>
<context>
    <name>gridwright::GridField</name>
    <message>
        <source>The shape of the cells</source>
        <translation>Die Form der Zellen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>The number of floors</source>
        <translation>Die Zahl der Etagen</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message numerus="yes">
        <source> floor(s)</source>
        <comment>after a number</comment>
        <translation>
            <numerusform> Etage</numerusform>
            <numerusform> Etagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ImportDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open it as it is shown, in a new tab</source>
        <translation>So wie gezeigt in einem neuen Tab öffnen</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>„%1“ importieren</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Drop your corrections</source>
        <translation>Die Korrekturen verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close this dialog, and open nothing</source>
        <translation>Diesen Dialog schließen und nichts öffnen</translation>
    </message>
    <message>
        <source>Click a symbol to say what it stands for. The wheel zooms.</source>
        <translation>Ein Zeichen anklicken, um seine Rolle zu wählen. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Maze with thin walls</source>
        <translation>Labyrinth, dünne Wände</translation>
    </message>
    <message>
        <source>Maze of tiles</source>
        <translation>Labyrinth aus Kacheln</translation>
    </message>
    <message>
        <source>Sokoban level</source>
        <translation>Sokoban-Level</translation>
    </message>
    <message>
        <source>What will open</source>
        <translation>Was geöffnet wird</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Click a cell to say what it is. Drag the corners to fit the grid, or press C and the arrow keys. The wheel zooms.</source>
        <translation>Klicken Sie auf eine Zelle, um zu sagen, was sie ist. Ziehen Sie die Ecken, um das Raster anzupassen, oder drücken Sie C und die Pfeiltasten. Das Rad zoomt.</translation>
    </message>
</context>
<context>
    <name>gridwright::Importer</name>
    <message>
        <source>Import It…</source>
        <translation>Importieren…</translation>
    </message>
</context>
<context>
    <name>gridwright::LevelCommands</name>
    <message>
        <source>&amp;Previous Level</source>
        <translation>&amp;Vorheriges Level</translation>
    </message>
    <message>
        <source>Go to the previous level</source>
        <translation>Zum vorherigen Level gehen</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>&amp;Nächstes Level</translation>
    </message>
    <message>
        <source>Go to the next level</source>
        <translation>Zum nächsten Level gehen</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>Level &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add an empty level after this one</source>
        <translation>Ein leeres Level nach diesem einfügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate Level</source>
        <translation>Level &amp;duplizieren</translation>
    </message>
    <message>
        <source>Add a copy of this level after it</source>
        <translation>Eine Kopie dieses Levels dahinter einfügen</translation>
    </message>
    <message>
        <source>De&amp;lete Level</source>
        <translation>Level &amp;löschen</translation>
    </message>
    <message>
        <source>Take this level out of the collection</source>
        <translation>Dieses Level aus der Sammlung entfernen</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach v&amp;orn</translation>
    </message>
    <message>
        <source>Swap this level with the one before</source>
        <translation>Dieses Level mit dem vorherigen tauschen</translation>
    </message>
    <message>
        <source>Move Late&amp;r</source>
        <translation>Nach h&amp;inten</translation>
    </message>
    <message>
        <source>Swap this level with the one after</source>
        <translation>Dieses Level mit dem nächsten tauschen</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Tidy &amp;Walls</source>
        <translation>&amp;Wände aufräumen</translation>
    </message>
    <message>
        <source>Remove the walls that touch no floor, and crop</source>
        <translation>Wände entfernen, die an keinen Boden grenzen, und zuschneiden</translation>
    </message>
    <message>
        <source>Tid&amp;y Walls of All Levels</source>
        <translation>Wände aller Level auf&amp;räumen</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Tidy Walls</source>
        <translation>Wände aufräumen</translation>
    </message>
</context>
<context>
    <name>gridwright::LevelStrip</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>Level %1 von %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>gridwright::MainWindow</name>
    <message>
        <source>cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Your progress cannot be saved. %1</source>
        <translation>Ihr Fortschritt lässt sich nicht speichern. %1</translation>
    </message>
</context>
<context>
    <name>gridwright::MarblePanel</name>
    <message>
        <source>Next Maze</source>
        <translation>Nächstes</translation>
    </message>
    <message>
        <source>Roll through the maze of the next seed</source>
        <translation>Durch das Labyrinth des nächsten Startwerts rollen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>Stürze</translation>
    </message>
    <message>
        <source>On the gamepad, the stick rolls, A and B take lifts, Y restarts, and Start goes to the next maze.</source>
        <translation>Am Gamepad rollt der Stick, A und B nehmen Aufzüge, Y startet neu und Start führt zum nächsten Labyrinth.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Roll between walls</source>
        <translation>Zwischen Wänden rollen</translation>
    </message>
    <message>
        <source>Raised Paths</source>
        <translation>Erhöhte Wege</translation>
    </message>
    <message>
        <source>Roll on paths that the marble can fall from</source>
        <translation>Auf Wegen rollen, von denen die Murmel fallen kann</translation>
    </message>
    <message>
        <source>Roll to the flag with the arrow keys, or hold the left button where the marble should go. Page Up, Page Down or the right button takes a lift.</source>
        <translation>Rollen Sie mit den Pfeiltasten zur Fahne, oder halten Sie die linke Maustaste dort, wohin die Murmel soll. Für Aufzüge: Bild aufwärts, Bild abwärts oder die rechte Maustaste.</translation>
    </message>
    <message>
        <source>This is the maze of seed %1.</source>
        <translation>Dies ist das Labyrinth mit Startwert %1.</translation>
    </message>
    <message>
        <source>R tries this maze again, and N goes to the next.</source>
        <translation>R versucht dieses Labyrinth erneut, N führt zum nächsten.</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Ihre Bestzeit</translation>
    </message>
    <message>
        <source>You reached the goal</source>
        <translation>Sie haben das Ziel erreicht</translation>
    </message>
    <message>
        <source>The start is walled off from the goal.</source>
        <translation>Wände trennen den Start vom Ziel.</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>Kein Durchkommen</translation>
    </message>
</context>
<context>
    <name>gridwright::MarbleView</name>
    <message>
        <source>Marble run</source>
        <translation>Murmelbahn</translation>
    </message>
    <message>
        <source>Building the model…</source>
        <translation>Das Modell wird gebaut…</translation>
    </message>
    <message>
        <source>%1, your best!</source>
        <translation>%1, Ihre Bestzeit!</translation>
    </message>
    <message>
        <source>Goal in %1</source>
        <translation>Im Ziel nach %1</translation>
    </message>
    <message>
        <source>Lift: Page Up or Page Down</source>
        <translation>Aufzug: Bild aufwärts oder abwärts</translation>
    </message>
    <message>
        <source>Lift: Page Up</source>
        <translation>Aufzug: Bild aufwärts</translation>
    </message>
    <message>
        <source>Lift: Page Down</source>
        <translation>Aufzug: Bild abwärts</translation>
    </message>
</context>
<context>
    <name>gridwright::MazeDrawMode</name>
    <message>
        <source>Fill with Walls</source>
        <translation>Mit Wänden füllen</translation>
    </message>
    <message>
        <source>Close everything, ready to be carved</source>
        <translation>Alles schließen, bereit zum Graben</translation>
    </message>
    <message>
        <source>Clear Walls</source>
        <translation>Wände entfernen</translation>
    </message>
    <message>
        <source>Remove every inner wall</source>
        <translation>Alle Innenwände entfernen</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Cut away the masked or solid rows and columns at the edges</source>
        <translation>Maskierte oder massive Reihen und Spalten an den Rändern abschneiden</translation>
    </message>
    <message>
        <source>Add Outer Walls</source>
        <translation>Außenwände hinzufügen</translation>
    </message>
    <message>
        <source>Add a wall wherever floor touches the edge</source>
        <translation>Überall eine Wand setzen, wo Boden den Rand berührt</translation>
    </message>
    <message>
        <source>Convert to Tiles</source>
        <translation>In Kacheln umwandeln</translation>
    </message>
    <message>
        <source>Turn thin walls into solid tiles</source>
        <translation>Dünne Wände in massive Kacheln umwandeln</translation>
    </message>
    <message>
        <source>This cuts cells off at the right or the bottom.</source>
        <translation>Dabei werden rechts oder unten Zellen abgeschnitten.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>What it costs to enter a cell that the Terrain tool paints. Plain floor costs 1.</source>
        <translation>Was das Betreten einer mit dem Werkzeug „Gelände“ gemalten Zelle kostet. Normaler Boden kostet 1.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>Raster ändern</translation>
    </message>
    <message>
        <source>Cells of a new shape start blank. Undo brings the old maze back.</source>
        <translation>Zellen einer neuen Form sind anfangs leer. „Rückgängig“ holt das alte Labyrinth zurück.</translation>
    </message>
    <message>
        <source>Generated by %1 with seed %2, then edited.</source>
        <translation>Erzeugt von „%1“ mit Startwert %2, dann bearbeitet.</translation>
    </message>
    <message>
        <source>Generated by %1 with seed %2.</source>
        <translation>Erzeugt von „%1“ mit Startwert %2.</translation>
    </message>
    <message>
        <source>Working… Esc cancels.</source>
        <translation>In Arbeit… Esc bricht ab.</translation>
    </message>
    <message>
        <source>Terrain cost</source>
        <translation>Geländekosten</translation>
    </message>
</context>
<context>
    <name>gridwright::MazePage</name>
    <message>
        <source>Test Solvability</source>
        <translation>Lösbarkeit testen</translation>
    </message>
    <message>
        <source>Find a shortest route, or show that there is none</source>
        <translation>Einen kürzesten Weg finden oder zeigen, dass es keinen gibt</translation>
    </message>
    <message>
        <source>Generate a Maze or a Dungeon…</source>
        <translation>Labyrinth oder Dungeon erzeugen…</translation>
    </message>
    <message>
        <source>Choose an algorithm, and watch it make one</source>
        <translation>Einen Algorithmus wählen und ihm beim Erzeugen zusehen</translation>
    </message>
    <message>
        <source>Copy as Command Line</source>
        <translation>Als Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>Copy the call of gridwright-cli with this maze&apos;s size, algorithm and seed</source>
        <translation>Den Aufruf von gridwright-cli mit Größe, Algorithmus und Startwert dieses Labyrinths kopieren</translation>
    </message>
</context>
<context>
    <name>gridwright::MazePlayMode</name>
    <message>
        <source>Walk to the flag. A click or a drag nearby also moves, and Page Up and Page Down take stairs.</source>
        <translation>Gehen Sie zur Fahne, auch per Klick oder Ziehen in der Nähe. Für Treppen: Bild aufwärts und abwärts.</translation>
    </message>
    <message>
        <source>Fog of War</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Show only what the players have been near</source>
        <translation>Nur zeigen, was die Spieler schon aus der Nähe gesehen haben</translation>
    </message>
    <message>
        <source>Follow in Large Mazes</source>
        <translation>Ansicht folgt der Figur</translation>
    </message>
    <message>
        <source>Zoom in, and keep the players in view</source>
        <translation>Vergrößern und die Spieler im Blick behalten</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Walk the maze alone, against the clock</source>
        <translation>Allein durchs Labyrinth gehen, gegen die Uhr</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Race a friend or an algorithm</source>
        <translation>Gegen einen Menschen oder einen Algorithmus antreten</translation>
    </message>
    <message>
        <source>Both start equally far from the flag. E and Q take stairs for player 1, and Page Up and Page Down for player 2.</source>
        <translation>Beide starten gleich weit von der Fahne. Für Treppen nimmt Spieler 1 E und Q, Spieler 2 Bild aufwärts und abwärts.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), the fewest possible</source>
        <translation>
            <numerusform>%Ln Zug, weniger geht nicht</numerusform>
            <numerusform>%Ln Züge, weniger geht nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>Kein Durchkommen</translation>
    </message>
    <message>
        <source>The start is walled off from the goal.</source>
        <translation>Der Start ist durch Wände vom Ziel getrennt.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Murmel</translation>
    </message>
    <message>
        <source>Roll a marble through the maze in 3D</source>
        <translation>Eine Murmel in 3D durch das Labyrinth rollen</translation>
    </message>
</context>
<context>
    <name>gridwright::MazeShaping</name>
    <message>
        <source>Remove Mask</source>
        <translation>Maske entfernen</translation>
    </message>
    <message>
        <source>Put back every cell that was cut out</source>
        <translation>Alle ausgeschnittenen Zellen zurückholen</translation>
    </message>
    <message>
        <source>Shape from Words…</source>
        <translation>Form aus Wörtern…</translation>
    </message>
    <message>
        <source>Mask the maze so that it spells something</source>
        <translation>Das Labyrinth so maskieren, dass es einen Schriftzug bildet</translation>
    </message>
    <message>
        <source>Shape from a File…</source>
        <translation>Form aus Datei…</translation>
    </message>
    <message>
        <source>Mask the maze to the dark part of a picture, or to a drawing in text</source>
        <translation>Das Labyrinth auf den dunklen Teil eines Bildes oder auf eine Textzeichnung maskieren</translation>
    </message>
    <message>
        <source>Generate to a Difficulty…</source>
        <translation>Nach Schwierigkeit erzeugen…</translation>
    </message>
    <message>
        <source>Replace the maze with one that is as hard as you say</source>
        <translation>Das Labyrinth durch eines ersetzen, das so schwer ist, wie Sie angeben</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Mask the maze to this shape</source>
        <translation>Das Labyrinth auf diese Form maskieren</translation>
    </message>
    <message>
        <source>Built-in Shape</source>
        <translation>Eingebaute Form</translation>
    </message>
    <message>
        <source>Shape from Words</source>
        <translation>Form aus Wörtern</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Generating a maze then fills and joins the letters.</source>
        <translation>Das Erzeugen eines Labyrinths füllt und verbindet dann die Buchstaben.</translation>
    </message>
    <message>
        <source>Shape from a File</source>
        <translation>Form aus Datei</translation>
    </message>
    <message>
        <source>Pictures and drawings (*.png *.jpg *.jpeg *.bmp *.gif *.svg *.txt);;All files (*)</source>
        <translation>Bilder und Zeichnungen (*.png *.jpg *.jpeg *.bmp *.gif *.svg *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Generate to a Difficulty</source>
        <translation>Nach Schwierigkeit erzeugen</translation>
    </message>
    <message>
        <source>Medium begins at %L1, hard at %L2, and expert at %L3.
The size changes to suit, unless the maze has a mask.</source>
        <translation>Mittel beginnt bei %L1, schwer bei %L2 und sehr schwer bei %L3.
Die Größe passt sich an, sofern das Labyrinth keine Maske hat.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1. No nearer one was found. For a shape of another size, remove the mask, resize, and shape it again.</source>
        <translation>%1. Es wurde kein näheres gefunden. Für eine andere Größe die Maske entfernen, die Größe ändern und neu formen.</translation>
    </message>
</context>
<context>
    <name>gridwright::MazeWatchMode</name>
    <message>
        <source>Waiting for the end of the run.</source>
        <translation>Warten auf das Ende des Laufs.</translation>
    </message>
    <message>
        <source>This replaces your maze when the run ends. Cancel keeps the old one.</source>
        <translation>Dies ersetzt am Ende des Laufs Ihr Labyrinth. „Abbrechen“ behält das alte.</translation>
    </message>
    <message>
        <source>Demo. Esc goes back to your maze.</source>
        <translation>Demo. Esc führt zurück zu Ihrem Labyrinth.</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Nicht ausführbar</translation>
    </message>
    <message>
        <source>Generated. Undo brings the old maze back.</source>
        <translation>Erzeugt. „Rückgängig“ holt das alte Labyrinth zurück.</translation>
    </message>
    <message>
        <source>The run ended without touching that cell again.</source>
        <translation>Der Lauf endete, ohne diese Zelle noch einmal zu berühren.</translation>
    </message>
    <message>
        <source>%1 is chosen. Play or step to run it.</source>
        <translation>%1 ist gewählt. Abspielen oder ein Schritt führt es aus.</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Das Labyrinth</translation>
    </message>
    <message>
        <source>This scene uses an algorithm of your own. Play or step to run it.</source>
        <translation>Diese Szene nutzt einen eigenen Algorithmus. Spielen Sie ab oder gehen Sie einen Schritt, um ihn zu starten.</translation>
    </message>
    <message>
        <source>Drag the start or the goal, and the route follows. During a run, point at a cell for its numbers, or click it to run until it is touched.</source>
        <translation>Ziehen Sie Start oder Ziel, und der Weg folgt. Zeigen Sie im Lauf auf eine Zelle für ihre Zahlen, oder klicken Sie, um bis zu ihr zu laufen.</translation>
    </message>
</context>
<context>
    <name>gridwright::MazeWatchPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Drop this run, and show the maze as it is</source>
        <translation>Diesen Lauf verwerfen und das Labyrinth zeigen, wie es ist</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Watch a maze being made</source>
        <translation>Zusehen, wie ein Labyrinth entsteht</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Watch this maze being solved</source>
        <translation>Zusehen, wie dieses Labyrinth gelöst wird</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>See what this maze is like</source>
        <translation>Sehen, wie dieses Labyrinth beschaffen ist</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) expanded</source>
        <translation>
            <numerusform>%Ln Zelle untersucht</numerusform>
            <numerusform>%Ln Zellen untersucht</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, cost %2, %3</source>
        <translation>%1, Kosten %2, %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Solved by %1</source>
        <translation>Gelöst mit %1</translation>
    </message>
    <message>
        <source>Wall that it has seen or marked</source>
        <translation>Gesehene oder markierte Wand</translation>
    </message>
    <message>
        <source>Marked, but not there</source>
        <translation>Markiert, aber nicht vorhanden</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Legal, but not the cheapest</source>
        <translation>Gültig, aber nicht am günstigsten</translation>
    </message>
    <message>
        <source>%1, %2, score %3. %4</source>
        <translation>%1, %2, Wertung %3. %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln Drehung</numerusform>
            <numerusform>%Ln Drehungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. The cheapest route costs %2.</source>
        <translation>%1. Der günstigste Weg kostet %2.</translation>
    </message>
    <message>
        <source>Use This Maze</source>
        <translation>Dieses Labyrinth übernehmen</translation>
    </message>
    <message>
        <source>Put it in the place of the maze that your scenes use</source>
        <translation>An die Stelle des Labyrinths setzen, das Ihre Szenen nutzen</translation>
    </message>
</context>
<context>
    <name>gridwright::ModelForm</name>
    <message>
        <source>Your Own Tiles</source>
        <translation>Ihre eigenen Kacheln</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Raised paths</source>
        <translation>Erhöhte Wege</translation>
    </message>
    <message>
        <source>In cells. Under another floor, walls reach up to it.</source>
        <translation>In Zellen. Unter einer weiteren Etage reichen die Wände bis zu ihr.</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>In Zellen</translation>
    </message>
    <message>
        <source>A folder of your own pieces: end.glb, bend.glb and so on</source>
        <translation>Ein Ordner mit Ihren eigenen Teilen: end.glb, bend.glb und so weiter</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>Wandhöhe</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Wanddicke</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
</context>
<context>
    <name>gridwright::ModelPane</name>
    <message>
        <source>Route</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Show a cheapest route</source>
        <translation>Einen günstigsten Weg zeigen</translation>
    </message>
    <message>
        <source>Floor on show</source>
        <translation>Gezeigte Etage</translation>
    </message>
    <message>
        <source>Drag to turn it, use the wheel to zoom, and the right button to pan. A double click fits it.</source>
        <translation>Ziehen dreht, das Mausrad zoomt, die rechte Taste verschiebt. Ein Doppelklick passt ein.</translation>
    </message>
    <message>
        <source>Style and Tiles</source>
        <translation>Stil und Kacheln</translation>
    </message>
    <message>
        <source>Set the look of the model, here, for the marble and in exports</source>
        <translation>Das Aussehen des Modells festlegen: hier, für die Murmel und in Exporten</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Etage %1</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>Alle Etagen</translation>
    </message>
</context>
<context>
    <name>gridwright::ModelView</name>
    <message>
        <source>Building the model…</source>
        <translation>Das Modell wird gebaut…</translation>
    </message>
</context>
<context>
    <name>gridwright::NarrationBar</name>
    <message>
        <source>Skip backtracking</source>
        <translation>Rückwege auslassen</translation>
    </message>
    <message>
        <source>Pass over the steps that only retreat, or that change nothing</source>
        <translation>Schritte überspringen, die nur zurückgehen oder nichts ändern</translation>
    </message>
    <message>
        <source>No step has been taken yet.</source>
        <translation>Noch kein Schritt ausgeführt.</translation>
    </message>
    <message>
        <source>Whole expansions</source>
        <translation>Ganze Runden</translation>
    </message>
    <message>
        <source>Make one step of taking a cell and looking at all its neighbours</source>
        <translation>Eine Zelle nehmen und alle ihre Nachbarn ansehen ist ein Schritt</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Klasse fragen</translation>
    </message>
    <message>
        <source>Stop before each choice, and take a click on what comes next</source>
        <translation>Vor jeder Wahl anhalten und auf einen Klick auf das Nächste warten</translation>
    </message>
</context>
<context>
    <name>gridwright::NotesForm</name>
    <message>
        <source>Notes on this level</source>
        <translation>Notizen zu diesem Level</translation>
    </message>
    <message>
        <source>Collection title</source>
        <translation>Titel der Sammlung</translation>
    </message>
    <message>
        <source>Its author</source>
        <translation>Autor der Sammlung</translation>
    </message>
    <message>
        <source>Notes on the collection</source>
        <translation>Notizen zur Sammlung</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>Notizen bearbeiten</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>The whole collection</source>
        <translation>Die ganze Sammlung</translation>
    </message>
</context>
<context>
    <name>gridwright::NoticeBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Dismiss this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>Diesen Vorgang abbrechen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Open this work as it was last autosaved</source>
        <translation>Diese Arbeit im zuletzt automatisch gespeicherten Stand öffnen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Delete what was autosaved</source>
        <translation>Den automatisch gespeicherten Stand löschen</translation>
    </message>
    <message>
        <source>Deal with this problem</source>
        <translation>Dieses Problem beheben</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Compare the reading with its source, and change it</source>
        <translation>Das Gelesene mit der Quelle vergleichen und ändern</translation>
    </message>
</context>
<context>
    <name>gridwright::OpenActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open the Sokoban files in a folder as one collection</source>
        <translation>Die Sokoban-Dateien eines Ordners als eine Sammlung öffnen</translation>
    </message>
    <message>
        <source>Open the Clip&amp;board</source>
        <translation>&amp;Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Open the Starter Le&amp;vels</source>
        <translation>&amp;Einstiegslevel öffnen</translation>
    </message>
    <message>
        <source>Play 30 Sokoban levels, from easy to hard</source>
        <translation>30 Sokoban-Level spielen, von leicht bis schwer</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding…</source>
        <translation>&amp;Mit Kodierung neu öffnen…</translation>
    </message>
    <message>
        <source>Read this file again, in another encoding</source>
        <translation>Diese Datei in einer anderen Kodierung neu lesen</translation>
    </message>
    <message>
        <source>Open a maze, Sokoban levels, or a picture of either</source>
        <translation>Ein Labyrinth, Sokoban-Level oder ein Bild davon öffnen</translation>
    </message>
    <message>
        <source>Open a copied text or picture as a maze or as Sokoban levels, in a new tab</source>
        <translation>Kopierten Text oder ein Bild als Labyrinth oder Sokoban-Level in einem neuen Tab öffnen</translation>
    </message>
    <message>
        <source>Change the &amp;Import…</source>
        <translation>&amp;Import ändern…</translation>
    </message>
    <message>
        <source>Compare the reading with its source, and change it</source>
        <translation>Das Gelesene mit der Quelle vergleichen und ändern</translation>
    </message>
</context>
<context>
    <name>gridwright::Opener</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Gridwright ended before this work was saved: %1</source>
        <translation>Gridwright wurde beendet, bevor diese Arbeit gespeichert war: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be autosaved, so a crash would lose its changes. %2</source>
        <translation>„%1“ kann nicht automatisch gespeichert werden, bei einem Absturz gingen die Änderungen also verloren. %2</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>Kodierung wählen…</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>Eingefügtes Bild</translation>
    </message>
</context>
<context>
    <name>gridwright::OrbitView</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
</context>
<context>
    <name>gridwright::OutputView</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>What it prints appears here.</source>
        <translation>Hier erscheint, was es ausgibt.</translation>
    </message>
</context>
<context>
    <name>gridwright::PageForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation>Bundsteg</translation>
    </message>
    <message>
        <source>It is added to the margin at the spine</source>
        <translation>Er kommt am Rücken zum Rand hinzu</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Puzzles a page</source>
        <translation>Rätsel je Seite</translation>
    </message>
    <message>
        <source>Answers a page</source>
        <translation>Lösungen je Seite</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>Keine Lösungen</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Titelseite</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>Seitenzahlen</translation>
    </message>
    <message>
        <source>Say how hard each maze is</source>
        <translation>Schwierigkeit jedes Labyrinths angeben</translation>
    </message>
    <message>
        <source>A line for a name</source>
        <translation>Eine Zeile für den Namen</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>Trim size</source>
        <translation>Endformat</translation>
    </message>
</context>
<context>
    <name>gridwright::PathfinderForm</name>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Watch the search for a route from the start to the goal</source>
        <translation>Der Suche nach einem Weg vom Start zum Ziel zusehen</translation>
    </message>
    <message>
        <source>When a route may cross the corner between two cells</source>
        <translation>Wann ein Weg die Ecke zwischen zwei Zellen queren darf</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>Itself, with the weight</source>
        <translation>Mit sich selbst, mit Gewicht</translation>
    </message>
    <message>
        <source>Itself, with the heuristic</source>
        <translation>Mit sich selbst, mit Heuristik</translation>
    </message>
    <message>
        <source>Itself, with the diagonals</source>
        <translation>Mit sich selbst, mit Diagonalen</translation>
    </message>
    <message>
        <source>%1, diagonals: %2</source>
        <translation>%1, Diagonalen: %2</translation>
    </message>
    <message>
        <source>%1, weight %2</source>
        <translation>%1, Gewicht %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayControls</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Warn When Lost</source>
        <translation>Bei Blockade warnen</translation>
    </message>
    <message>
        <source>Say so when a push has made the level unsolvable</source>
        <translation>Melden, wenn ein Schub das Level unlösbar gemacht hat</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Start from the solved level, and pull the boxes back</source>
        <translation>Beim gelösten Level beginnen und die Kisten zurückziehen</translation>
    </message>
    <message>
        <source>&amp;Copy Moves</source>
        <translation>Züge &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the moves so far, as LURD text</source>
        <translation>Die bisherigen Züge als LURD-Text kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Moves</source>
        <translation>Züge &amp;einfügen</translation>
    </message>
    <message>
        <source>Play LURD text from the clipboard</source>
        <translation>LURD-Text aus der Zwischenablage abspielen</translation>
    </message>
    <message>
        <source>Move history</source>
        <translation>Zugverlauf</translation>
    </message>
    <message>
        <source>Drag to go back and forth through your moves</source>
        <translation>Ziehen, um in Ihren Zügen vor- und zurückzugehen</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Show which box to move next. Ask again to have it moved.</source>
        <translation>Zeigt, welche Kiste als Nächste zu bewegen ist. Fragen Sie noch einmal, wird sie bewegt.</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayMode</name>
    <message>
        <source>Undo Move</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Take the last move back</source>
        <translation>Den letzten Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Redo Move</source>
        <translation>Zug wiederholen</translation>
    </message>
    <message>
        <source>Make an undone move again</source>
        <translation>Einen zurückgenommenen Zug erneut ausführen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Go back to the start</source>
        <translation>Zurück zum Start</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Go on to the next level (Enter)</source>
        <translation>Weiter zum nächsten Level (Eingabetaste)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>%1 The arrow keys move, Backspace undoes, and R restarts.</source>
        <translation>%1 Die Pfeiltasten bewegen, die Rücktaste nimmt zurück, R startet neu.</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message>
        <source>Solved, and kept as a best</source>
        <translation>Gelöst, als Rekord behalten</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Solved! %1</source>
        <translation>Gelöst! %1</translation>
    </message>
</context>
<context>
    <name>gridwright::PlaybackBar</name>
    <message>
        <source>Drag to any step</source>
        <translation>Zu einem beliebigen Schritt ziehen</translation>
    </message>
    <message>
        <source>To Start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang springen</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Go one step back</source>
        <translation>Einen Schritt zurückgehen</translation>
    </message>
    <message>
        <source>Play Backwards</source>
        <translation>Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder pausieren</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Go one step forward</source>
        <translation>Einen Schritt vorgehen</translation>
    </message>
    <message>
        <source>To End</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende springen</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>%L1/s</source>
        <translation>%L1/s</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Schneller abspielen</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>Langsamer abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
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
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>gridwright::Presentation</name>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Fill the screen with the board and large text, for a class</source>
        <translation>Den Bildschirm mit dem Brett und großer Schrift füllen, für eine Klasse</translation>
    </message>
    <message>
        <source>L&amp;arger Text</source>
        <translation>Größere Sc&amp;hrift</translation>
    </message>
    <message>
        <source>Enlarge the pseudocode and the narration</source>
        <translation>Pseudocode und Erläuterung vergrößern</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>K&amp;leinere Schrift</translation>
    </message>
    <message>
        <source>Shrink the pseudocode and the narration</source>
        <translation>Pseudocode und Erläuterung verkleinern</translation>
    </message>
    <message>
        <source>More menus</source>
        <translation>Weitere Menüs</translation>
    </message>
</context>
<context>
    <name>gridwright::ProgramViews</name>
    <message>
        <source>Press Reset Here</source>
        <translation>Hier Reset drücken</translation>
    </message>
    <message>
        <source>Run the program again, and answer its wasReset with true from this step on</source>
        <translation>Das Programm erneut ausführen und sein wasReset ab diesem Schritt mit true beantworten</translation>
    </message>
</context>
<context>
    <name>gridwright::PropertiesForm</name>
    <message>
        <source>Resize</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Extend or cut the board at the right and the bottom</source>
        <translation>Das Brett rechts und unten erweitern oder beschneiden</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Edit Properties</source>
        <translation>Eigenschaften bearbeiten</translation>
    </message>
</context>
<context>
    <name>gridwright::PseudocodeView</name>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleList</name>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>kein Weg</translation>
    </message>
    <message>
        <source>Puzzles, each with its difficulty</source>
        <translation>Rätsel, jedes mit seiner Schwierigkeit</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Move this puzzle towards the front</source>
        <translation>Dieses Rätsel nach vorn schieben</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Move this puzzle towards the back</source>
        <translation>Dieses Rätsel nach hinten schieben</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Make another maze of the same shape and difficulty</source>
        <translation>Ein anderes Labyrinth derselben Form und Schwierigkeit erzeugen</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Put a file of your own in this place</source>
        <translation>Eine eigene Datei an diese Stelle setzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take the selected puzzles out</source>
        <translation>Die ausgewählten Rätsel herausnehmen</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Order the mazes from easy to hard</source>
        <translation>Die Labyrinthe von leicht bis schwer ordnen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Take back the last change to the puzzles</source>
        <translation>Die letzte Änderung an den Rätseln zurücknehmen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Its cells are %1 mm wide</source>
        <translation>Die Zellen sind %1 mm breit</translation>
    </message>
</context>
<context>
    <name>gridwright::RacePanel</name>
    <message>
        <source>Count down, and race to the flag (Enter)</source>
        <translation>Countdown starten und um die Wette zur Fahne laufen (Eingabetaste)</translation>
    </message>
    <message>
        <source>W, A, S and D</source>
        <translation>W, A, S und D</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>No race</source>
        <translation>Kein Rennen</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>A person at the keyboard, or an algorithm</source>
        <translation>Ein Mensch an der Tastatur oder ein Algorithmus</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>Tempo von %1</translation>
    </message>
    <message>
        <source>How many cells it looks at, or walks to, in a second</source>
        <translation>Wie viele Zellen pro Sekunde untersucht oder betreten werden</translation>
    </message>
    <message>
        <source>Wins of %1</source>
        <translation>Siege von %1</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Gewonnene Runden</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Start Race</source>
        <translation>Rennen starten</translation>
    </message>
    <message>
        <source>Rematch in a New Maze</source>
        <translation>Revanche, neues Labyrinth</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Round %1. Time %2. Moves %3 to %4.</source>
        <translation>Runde %1. Zeit %2. Züge %3 zu %4.</translation>
    </message>
    <message>
        <source>The score is %1 to %2.</source>
        <translation>Es steht %1 zu %2.</translation>
    </message>
    <message>
        <source>%1 cannot find the goal.</source>
        <translation>%1 findet das Ziel nicht.</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message numerus="yes">
        <source> cell(s) a second</source>
        <comment>after a number</comment>
        <translation>
            <numerusform> Zelle pro Sekunde</numerusform>
            <numerusform> Zellen pro Sekunde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::RecipeForm</name>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Easiest</source>
        <translation>Leichtestes</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Schwerstes</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>These mazes are always round</source>
        <translation>Diese Labyrinthe sind immer rund</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Medium begins at %1, hard at %2, and expert at %3.</source>
        <translation>Mittel beginnt bei %1, schwer bei %2 und sehr schwer bei %3.</translation>
    </message>
</context>
<context>
    <name>gridwright::ResultsView</name>
    <message>
        <source>Solvers</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>A row for each solver</source>
        <translation>Eine Zeile je Löser</translation>
    </message>
    <message>
        <source>A row for each maze and solver</source>
        <translation>Eine Zeile je Labyrinth und Löser</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>How the figures are spread</source>
        <translation>Wie die Werte streuen</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Günstigster</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Untersucht</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>Zeit, ms</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Median expanded</source>
        <translation>Median untersucht</translation>
    </message>
    <message>
        <source>Median ms</source>
        <translation>Median ms</translation>
    </message>
    <message>
        <source>First fault</source>
        <translation>Erster Fehler</translation>
    </message>
    <message>
        <source>A route is not the cheapest.</source>
        <translation>Ein Weg ist nicht der günstigste.</translation>
    </message>
</context>
<context>
    <name>gridwright::RouteBadge</name>
    <message>
        <source>Not reachable</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message numerus="yes">
        <source>The cheapest route has %Ln move(s) and costs %L1.</source>
        <translation>
            <numerusform>Der günstigste Weg hat %Ln Zug und kostet %L1.</numerusform>
            <numerusform>Der günstigste Weg hat %Ln Züge und kostet %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>Erreichbar</translation>
    </message>
    <message numerus="yes">
        <source>The shortest route has %Ln move(s).</source>
        <translation>
            <numerusform>Der kürzeste Weg hat %Ln Zug.</numerusform>
            <numerusform>Der kürzeste Weg hat %Ln Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s) cut off from the start.</source>
        <translation>
            <numerusform>%Ln Bereich ist vom Start abgeschnitten.</numerusform>
            <numerusform>%Ln Bereiche sind vom Start abgeschnitten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::RunSession</name>
    <message>
        <source>Generate Maze</source>
        <translation>Labyrinth erzeugen</translation>
    </message>
</context>
<context>
    <name>gridwright::SavedGameList</name>
    <message>
        <source>Solutions and snapshots</source>
        <translation>Lösungen und Spielstände</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Keep this position as a snapshot</source>
        <translation>Diese Stellung als Spielstand behalten</translation>
    </message>
    <message>
        <source>Show the Solver&apos;s Solution</source>
        <translation>Lösung des Lösers zeigen</translation>
    </message>
    <message>
        <source>List the solver&apos;s solution, with its moves and pushes</source>
        <translation>Die Lösung des Lösers mit ihren Zügen und Schüben auflisten</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Rename, delete, or put in the file</source>
        <translation>Umbenennen, löschen oder in die Datei übernehmen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Go to the snapshot, or replay the solution</source>
        <translation>Zum Spielstand gehen oder die Lösung abspielen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Give it another name</source>
        <translation>Einen anderen Namen geben</translation>
    </message>
    <message>
        <source>Put in the File</source>
        <translation>In die Datei übernehmen</translation>
    </message>
    <message>
        <source>Store it with the level, to be saved with it</source>
        <translation>Beim Level ablegen, sodass es mit ihm gespeichert wird</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Mine, in the file</source>
        <translation>Von mir, in der Datei</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Von mir</translation>
    </message>
    <message>
        <source>The solver&apos;s</source>
        <translation>Vom Löser</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Aus der Datei</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>These moves do not fit the level as it is now</source>
        <translation>Diese Züge passen nicht zum jetzigen Level</translation>
    </message>
    <message>
        <source>Moves / pushes</source>
        <translation>Züge / Schübe</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Delete Saved Game</source>
        <translation>Gespeichertes Spiel löschen</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>Endgültig löschen?</translation>
    </message>
</context>
<context>
    <name>gridwright::SavingsTable</name>
    <message>
        <source>How many positions each search needs. A plus means that it stopped at its limit.</source>
        <translation>Wie viele Stellungen jede Suche braucht. Ein Plus heißt, dass sie an ihrer Grenze anhielt.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Keine Regel</translation>
    </message>
    <message>
        <source>Dead squares</source>
        <translation>Tote Felder</translation>
    </message>
    <message>
        <source>Frozen boxes</source>
        <translation>Feste Kisten</translation>
    </message>
    <message>
        <source>Both rules</source>
        <translation>Beide Regeln</translation>
    </message>
    <message>
        <source>The checker</source>
        <translation>Der Prüfer</translation>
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
        <translation>&amp;Vorige Szene</translation>
    </message>
    <message>
        <source>Go to the scene before</source>
        <translation>Zur vorigen Szene gehen</translation>
    </message>
    <message>
        <source>&amp;Next Scene</source>
        <translation>&amp;Nächste Szene</translation>
    </message>
    <message>
        <source>Go to the next scene</source>
        <translation>Zur nächsten Szene gehen</translation>
    </message>
    <message>
        <source>&amp;Add Scene…</source>
        <translation>Szene &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Keep this moment in the maze&apos;s file, for a lecture</source>
        <translation>Diesen Moment für eine Vorlesung in der Datei des Labyrinths festhalten</translation>
    </message>
    <message>
        <source>&amp;Scenes</source>
        <translation>S&amp;zenen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Add, change or delete scenes</source>
        <translation>Szenen hinzufügen, ändern oder löschen</translation>
    </message>
    <message>
        <source>Rename Scene</source>
        <translation>Szene umbenennen</translation>
    </message>
    <message>
        <source>Update Scene</source>
        <translation>Szene aktualisieren</translation>
    </message>
    <message>
        <source>Delete Scene</source>
        <translation>Szene löschen</translation>
    </message>
    <message>
        <source>&amp;Update Scene</source>
        <translation>Szene &amp;aktualisieren</translation>
    </message>
    <message>
        <source>Put this moment in the scene&apos;s place</source>
        <translation>Diesen Moment an die Stelle der Szene setzen</translation>
    </message>
    <message>
        <source>Name and &amp;Caption…</source>
        <translation>Name und Über&amp;schrift…</translation>
    </message>
    <message>
        <source>Change the scene&apos;s texts</source>
        <translation>Die Texte der Szene ändern</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach v&amp;orn</translation>
    </message>
    <message>
        <source>Swap it with the scene before</source>
        <translation>Mit der vorigen Szene tauschen</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Nach h&amp;inten</translation>
    </message>
    <message>
        <source>Swap it with the next scene</source>
        <translation>Mit der nächsten Szene tauschen</translation>
    </message>
    <message>
        <source>&amp;Delete Scene</source>
        <translation>Szene &amp;löschen</translation>
    </message>
    <message>
        <source>Take the scene out. Undo brings it back.</source>
        <translation>Die Szene entfernen. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Add Scene</source>
        <translation>Szene hinzufügen</translation>
    </message>
    <message>
        <source>Move Scene</source>
        <translation>Szene verschieben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln scene(s)</source>
        <translation>
            <numerusform>%Ln Szene</numerusform>
            <numerusform>%Ln Szenen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::SearchView</name>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>All strategies, taking turns</source>
        <translation>Alle, abwechselnd</translation>
    </message>
    <message>
        <source>A box here is lost</source>
        <translation>Hier ist eine Kiste verloren</translation>
    </message>
    <message>
        <source>Order of packing</source>
        <translation>Packreihenfolge</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>Die Suche</translation>
    </message>
    <message>
        <source>Step or play to see the positions that it tries. After the first 500 they are sampled.</source>
        <translation>Einzelschritte oder Abspielen zeigen die geprüften Stellungen, nach den ersten 500 nur noch Stichproben.</translation>
    </message>
    <message>
        <source>Drop pushes onto dead squares</source>
        <translation>Schübe auf tote Felder verwerfen</translation>
    </message>
    <message>
        <source>A box on a dead square can reach no goal</source>
        <translation>Eine Kiste auf einem toten Feld erreicht kein Ziel</translation>
    </message>
    <message>
        <source>Drop pushes that freeze a box</source>
        <translation>Schübe verwerfen, die festsetzen</translation>
    </message>
    <message>
        <source>A frozen box is held by walls and other boxes for good</source>
        <translation>Eine feste Kiste wird von Wänden und anderen Kisten für immer gehalten</translation>
    </message>
    <message>
        <source>Textbook breadth-first</source>
        <translation>Lehrbuch-Breitensuche</translation>
    </message>
    <message>
        <source>Textbook A*</source>
        <translation>Lehrbuch-A*</translation>
    </message>
    <message>
        <source>Step or play to see every push that it tries. A long search is sampled.</source>
        <translation>Gehen Sie schrittweise oder spielen Sie ab, um jeden probierten Schub zu sehen. Eine lange Suche zeigt Stichproben.</translation>
    </message>
</context>
<context>
    <name>gridwright::SeedField</name>
    <message>
        <source>The same seed always gives the same result</source>
        <translation>Derselbe Startwert liefert immer dasselbe Ergebnis</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Neuer Startwert</translation>
    </message>
    <message>
        <source>Generate with a new random seed</source>
        <translation>Mit einem neuen zufälligen Startwert erzeugen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
</context>
<context>
    <name>gridwright::ShortcutSheet</name>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Zeiger zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Middle button, Shift+arrows</source>
        <translation>Mittlere Maustaste, Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Left button, Space</source>
        <translation>Linksklick, Leertaste</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Right button, Shift+Space</source>
        <translation>Rechtsklick, Umschalt+Leertaste</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Start or end a stroke</source>
        <translation>Strich beginnen, beenden</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Run until a cell is touched</source>
        <translation>Bis zu einer Zelle laufen</translation>
    </message>
    <message>
        <source>Click it</source>
        <translation>Klick auf die Zelle</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Arrows, or click</source>
        <translation>Pfeile oder Klick</translation>
    </message>
    <message>
        <source>Take stairs</source>
        <translation>Treppe nehmen</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild aufwärts, Bild abwärts</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Sokoban levels</source>
        <translation>Sokoban-Level</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Step, in Present</source>
        <translation>Schritt, beim Präsentieren</translation>
    </message>
    <message>
        <source>Change scene, in Present</source>
        <translation>Szene wechseln, beim Präsentieren</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
</context>
<context>
    <name>gridwright::SizeField</name>
    <message>
        <source>Width in cells</source>
        <translation>Breite in Zellen</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>Höhe in Zellen</translation>
    </message>
</context>
<context>
    <name>gridwright::SkinCommands</name>
    <message>
        <source>&amp;Load Skin…</source>
        <translation>Skin &amp;laden…</translation>
    </message>
    <message>
        <source>Draw Sokoban levels with a sprite sheet</source>
        <translation>Sokoban-Level mit einem Sprite-Sheet darstellen</translation>
    </message>
    <message>
        <source>&amp;Built-in Art</source>
        <translation>&amp;Standardgrafik</translation>
    </message>
    <message>
        <source>Go back to Gridwright&apos;s own art</source>
        <translation>Zur eigenen Grafik von Gridwright zurückkehren</translation>
    </message>
    <message>
        <source>Load Skin</source>
        <translation>Skin laden</translation>
    </message>
    <message>
        <source>Skins (*.png *.bmp);;All files (*)</source>
        <translation>Skins (*.png *.bmp);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Cannot use the skin. %1</source>
        <translation>Der Skin kann nicht verwendet werden. %1</translation>
    </message>
    <message>
        <source>&amp;Columns in the Sheet</source>
        <translation>S&amp;palten im Bild</translation>
    </message>
    <message>
        <source>Cut the sheet into this many columns of tiles</source>
        <translation>Das Bild in so viele Kachelspalten aufteilen</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanDocument</name>
    <message>
        <source>Keep Solution</source>
        <translation>Lösung behalten</translation>
    </message>
    <message>
        <source>Keep Solutions</source>
        <translation>Lösungen behalten</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>Level löschen</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Delete Levels</source>
        <translation>Level löschen</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanDrawMode</name>
    <message>
        <source>Automatic Outer Walls</source>
        <translation>Automatische Außenwände</translation>
    </message>
    <message>
        <source>Keep a wall round the floor, wherever you paint it</source>
        <translation>Den Boden stets mit einer Wand umgeben, wo Sie ihn auch malen</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Cut away the empty rows and columns at the edges</source>
        <translation>Leere Reihen und Spalten an den Rändern abschneiden</translation>
    </message>
    <message>
        <source>Add Outer Walls</source>
        <translation>Außenwände hinzufügen</translation>
    </message>
    <message>
        <source>Close every leak, and wall in any pieces that stand in the open</source>
        <translation>Jede Lücke schließen und alles ummauern, was im Freien steht</translation>
    </message>
    <message>
        <source>Copy for the Web</source>
        <translation>Fürs Web kopieren</translation>
    </message>
    <message>
        <source>Copy the board with dashes for floor, which no forum or chat can squeeze</source>
        <translation>Das Brett mit Bindestrichen als Boden kopieren, die kein Forum oder Chat staucht</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message numerus="yes">
        <source>This cuts off the %Ln marked square(s).</source>
        <translation>
            <numerusform>Dabei wird %Ln markiertes Feld abgeschnitten.</numerusform>
            <numerusform>Dabei werden die %Ln markierten Felder abgeschnitten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanPage</name>
    <message>
        <source>Suggest a &amp;Fix</source>
        <translation>&amp;Korrektur suchen</translation>
    </message>
    <message>
        <source>Look for one wall, box or goal to change</source>
        <translation>Eine einzelne Änderung an Wand, Kiste oder Ziel suchen</translation>
    </message>
    <message>
        <source>&amp;Keep the Solution</source>
        <translation>Lösung &amp;behalten</translation>
    </message>
    <message>
        <source>Store the solver&apos;s solution with the level</source>
        <translation>Die Lösung des Lösers beim Level speichern</translation>
    </message>
    <message>
        <source>&amp;Optimise</source>
        <translation>&amp;Optimieren</translation>
    </message>
    <message>
        <source>For &amp;Moves</source>
        <translation>Nach &amp;Zügen</translation>
    </message>
    <message>
        <source>Look for a solution with fewer moves</source>
        <translation>Eine Lösung mit weniger Zügen suchen</translation>
    </message>
    <message>
        <source>For &amp;Pushes</source>
        <translation>Nach &amp;Schüben</translation>
    </message>
    <message>
        <source>Look for a solution with fewer pushes</source>
        <translation>Eine Lösung mit weniger Schüben suchen</translation>
    </message>
    <message>
        <source>&amp;Table of Levels</source>
        <translation>Level&amp;tabelle</translation>
    </message>
    <message>
        <source>List the levels with their verdicts</source>
        <translation>Die Level mit ihren Ergebnissen auflisten</translation>
    </message>
    <message>
        <source>&amp;Check All Levels</source>
        <translation>&amp;Alle Level prüfen</translation>
    </message>
    <message>
        <source>Test every level, in the background</source>
        <translation>Jedes Level im Hintergrund testen</translation>
    </message>
    <message>
        <source>&amp;Find Duplicates</source>
        <translation>Duplikate &amp;suchen</translation>
    </message>
    <message>
        <source>Also those that are rotated or mirrored</source>
        <translation>Auch gedrehte oder gespiegelte</translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation>&amp;Sammlung</translation>
    </message>
    <message>
        <source>%1, from the start</source>
        <translation>%1, vom Anfang aus</translation>
    </message>
    <message>
        <source>&amp;Make It Harder</source>
        <translation>Schwerer &amp;machen</translation>
    </message>
    <message>
        <source>List the edits that add the most twists</source>
        <translation>Die Änderungen auflisten, die die meisten Kniffe hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Optimise All Levels</source>
        <translation>Alle Level o&amp;ptimieren</translation>
    </message>
    <message>
        <source>Look for fewer pushes on every level, and store what is gained</source>
        <translation>In jedem Level weniger Schübe suchen und Verbesserungen speichern</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanPlayMode</name>
    <message>
        <source>Push every box onto a goal. Click a square to walk there. Click a box and then a dot, or drag the box.</source>
        <translation>Schieben Sie jede Kiste auf ein Ziel. Klicken Sie auf ein Feld, um hinzugehen. Klicken Sie auf eine Kiste und dann auf einen Punkt, oder ziehen Sie sie.</translation>
    </message>
    <message>
        <source>The box cannot get there without another being moved.</source>
        <translation>Die Kiste kommt nicht dorthin, ohne dass eine andere bewegt wird.</translation>
    </message>
    <message>
        <source>The player cannot walk there.</source>
        <translation>Der Spieler kann nicht dorthin gehen.</translation>
    </message>
    <message>
        <source>Cannot paste the moves: %1</source>
        <translation>Die Züge können nicht eingefügt werden: %1</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>This level cannot be solved</source>
        <translation>Dieses Level ist unlösbar</translation>
    </message>
    <message>
        <source>Lost: undo to go on</source>
        <translation>Verloren: Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Looking for a way on from here.</source>
        <translation>Von hier aus wird eine Fortsetzung gesucht.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Take the framed box to the dotted frame. Ask again to see it done.</source>
        <translation>Bringen Sie die umrahmte Kiste zum gepunkteten Rahmen. Ein weiterer Tipp führt es vor.</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Kein Tipp</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>The boxes are back, but the player cannot walk to its start.</source>
        <translation>Die Kisten sind zurück, aber der Spieler kommt nicht zu seinem Startfeld.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>Boxes left</source>
        <translation>Kisten übrig</translation>
    </message>
    <message>
        <source>Pulls</source>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>Pull every box onto a mark, by mouse or with Ctrl and an arrow.</source>
        <translation>Ziehen Sie jede Kiste auf eine Marke, mit der Maus oder mit Strg und einem Pfeil.</translation>
    </message>
    <message>
        <source>Before loading</source>
        <translation>Vor dem Laden</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln push(es)</source>
        <translation>
            <numerusform>Nach %Ln Schub</numerusform>
            <numerusform>Nach %Ln Schüben</numerusform>
        </translation>
    </message>
    <message>
        <source>No way back from here</source>
        <translation>Von hier führt kein Weg zurück</translation>
    </message>
    <message>
        <source>Click another part of the floor to begin there.</source>
        <translation>Klicken Sie auf einen anderen Teil des Bodens, um dort zu beginnen.</translation>
    </message>
    <message>
        <source>Before the first pull, you may click anywhere to begin there.</source>
        <translation>Vor dem ersten Ziehen können Sie irgendwohin klicken, um dort zu beginnen.</translation>
    </message>
</context>
<context>
    <name>gridwright::SokobanWatchMode</name>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>The moves: left, up, right and down, with pushes in capitals</source>
        <translation>Die Züge: l (links), u (oben), r (rechts) und d (unten), Schübe in Großbuchstaben</translation>
    </message>
    <message>
        <source>Watch the Solution</source>
        <translation>Lösung ansehen</translation>
    </message>
    <message>
        <source>Replay the solution move by move</source>
        <translation>Die Lösung Zug für Zug abspielen</translation>
    </message>
    <message>
        <source>Watch the Search</source>
        <translation>Suche ansehen</translation>
    </message>
    <message>
        <source>Step through the positions that the checker tries</source>
        <translation>Die Stellungen durchgehen, die der Prüfer probiert</translation>
    </message>
    <message>
        <source>Watch the Generator</source>
        <translation>Generator ansehen</translation>
    </message>
    <message>
        <source>Make new levels, and step through their drafts</source>
        <translation>Neue Level erzeugen und ihre Entwürfe durchgehen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
</context>
<context>
    <name>gridwright::SolutionOptimiser</name>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>Shortened from %1 to %2.</source>
        <translation>Von %1 auf %2 verkürzt.</translation>
    </message>
    <message>
        <source>Found nothing shorter than %1.</source>
        <translation>Nichts Kürzeres als %1 gefunden.</translation>
    </message>
</context>
<context>
    <name>gridwright::SolutionsPanel</name>
    <message>
        <source>Time used</source>
        <translation>Verbrauchte Zeit</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop, and keep what has been gained</source>
        <translation>Anhalten und das Erreichte behalten</translation>
    </message>
    <message>
        <source>Moves / pushes. Click to replay it.</source>
        <translation>Züge / Schübe. Zum Abspielen klicken.</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Look for a shorter solution, and keep it with the level</source>
        <translation>Eine kürzere Lösung suchen und beim Level speichern</translation>
    </message>
    <message>
        <source>By moves</source>
        <translation>Nach Zügen</translation>
    </message>
    <message>
        <source>By pushes</source>
        <translation>Nach Schüben</translation>
    </message>
    <message>
        <source>Best solutions</source>
        <translation>Beste Lösungen</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>gridwright::SolvabilityCheck</name>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Solvable: %1</source>
        <translation>Lösbar: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::SourceView</name>
    <message>
        <source>The source and its reading</source>
        <translation>Die Quelle und das Gelesene</translation>
    </message>
</context>
<context>
    <name>gridwright::SpreadView</name>
    <message>
        <source>Previous Pages</source>
        <translation>Vorige Seiten</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Zurückblättern</translation>
    </message>
    <message>
        <source>Next Pages</source>
        <translation>Nächste Seiten</translation>
    </message>
    <message>
        <source>Turn the page</source>
        <translation>Umblättern</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>Seiten %1 und %2 von %3</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
</context>
<context>
    <name>gridwright::StepExport</name>
    <message>
        <source>Export This Step</source>
        <translation>Diesen Schritt exportieren</translation>
    </message>
    <message>
        <source>The name of a step&apos;s picture must end in .png or .svg.</source>
        <translation>Der Name eines Schrittbilds muss auf .png oder .svg enden.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
</context>
<context>
    <name>gridwright::VariableList</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Tick it to show its cells on the board</source>
        <translation>Anhaken, um die Zellen auf dem Brett zu zeigen</translation>
    </message>
    <message>
        <source>list of %L1</source>
        <translation>Liste (%L1)</translation>
    </message>
    <message>
        <source>queue of %L1</source>
        <translation>Schlange (%L1)</translation>
    </message>
    <message>
        <source>heap of %L1</source>
        <translation>Heap (%L1)</translation>
    </message>
    <message>
        <source>set of %L1</source>
        <translation>Menge (%L1)</translation>
    </message>
    <message>
        <source>dict of %L1</source>
        <translation>Dict (%L1)</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictCard</name>
    <message>
        <source>The answer will appear here.</source>
        <translation>Das Ergebnis erscheint hier.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictPanel</name>
    <message>
        <source>Test Solvability</source>
        <translation>Lösbarkeit testen</translation>
    </message>
    <message>
        <source>Solve this level, or prove that it cannot be solved</source>
        <translation>Dieses Level lösen oder beweisen, dass es unlösbar ist</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>Die Suche beenden</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>Verbrauchte Zeit</translation>
    </message>
    <message>
        <source>The level may still be solvable. A longer time limit can tell.</source>
        <translation>Das Level kann dennoch lösbar sein. Ein längeres Zeitlimit kann das klären.</translation>
    </message>
    <message>
        <source>Any solution</source>
        <translation>Beliebige Lösung</translation>
    </message>
    <message>
        <source>Fewest pushes</source>
        <translation>Wenigste Schübe</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Proving the fewest takes much longer than finding any solution</source>
        <translation>Das Minimum zu beweisen dauert viel länger, als irgendeine Lösung zu finden</translation>
    </message>
    <message>
        <source>After this long the answer is &quot;unknown&quot;</source>
        <translation>Nach dieser Zeit lautet das Ergebnis „unbekannt“</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Lösbar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) in %1 s</source>
        <translation>
            <numerusform>%Ln Stellung in %1 s</numerusform>
            <numerusform>%Ln Stellungen in %1 s</numerusform>
        </translation>
    </message>
    <message>
        <source>A box line is a straight run of pushes, and a box change is taking up a box. Twists are both together.</source>
        <translation>Eine Kistenlinie ist eine gerade Folge von Schüben, ein Kistenwechsel der Griff zu einer Kiste. Kniffe sind beides zusammen.</translation>
    </message>
    <message>
        <source>Show the shortest solution that has been found since</source>
        <translation>Die kürzeste seither gefundene Lösung zeigen</translation>
    </message>
    <message>
        <source>Shorter: %1</source>
        <translation>Kürzer: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::VersionList</name>
    <message>
        <source>Solvable versions</source>
        <translation>Lösbare Versionen</translation>
    </message>
    <message>
        <source>Each solvable state of this level. Click one to return to it.</source>
        <translation>Alle lösbaren Fassungen dieses Levels. Ein Klick führt zu einer zurück.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Return to Version %1</source>
        <translation>Zurück zu Version %1</translation>
    </message>
</context>
<context>
    <name>gridwright::WelcomePage</name>
    <message>
        <source>Start</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Watch an example</source>
        <translation>Beispiel ansehen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open this example and watch it run</source>
        <translation>Dieses Beispiel öffnen und ablaufen lassen</translation>
    </message>
    <message>
        <source>Go on with the level that you played last</source>
        <translation>Mit dem zuletzt gespielten Level weitermachen</translation>
    </message>
    <message>
        <source>Continue level %L1
%2</source>
        <translation>Level %L1 fortsetzen
%2</translation>
    </message>
    <message>
        <source>Draw or import mazes and Sokoban levels. Watch algorithms at work, play, and publish.</source>
        <translation>Labyrinthe und Sokoban-Level zeichnen oder importieren. Algorithmen zusehen, spielen und veröffentlichen.</translation>
    </message>
</context>
<context>
    <name>gridwright::WhatIfView</name>
    <message>
        <source>Edits tried</source>
        <translation>Geprüfte Änderungen</translation>
    </message>
    <message>
        <source>Edits that make it harder</source>
        <translation>Änderungen, die es schwerer machen</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Ohne Wirkung</translation>
    </message>
    <message>
        <source>What building or removing a wall on a square does. On a box or a goal: moving it by one square.</source>
        <translation>Was es bewirkt, auf einem Feld eine Wand zu bauen oder zu entfernen. Bei Kiste oder Ziel: das Versetzen um ein Feld.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln twist(s)</source>
        <translation>
            <numerusform>%Ln Kniff</numerusform>
            <numerusform>%Ln Kniffe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (+%L2), %3</source>
        <translation>%1 (+%L2), %3</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln Schub</numerusform>
            <numerusform>%Ln Schübe</numerusform>
        </translation>
    </message>
    <message>
        <source>Point to preview, click to apply.</source>
        <translation>Zeigen für die Vorschau, Klicken zum Anwenden.</translation>
    </message>
    <message>
        <source>This needs a level that can be solved.</source>
        <translation>Dafür muss das Level lösbar sein.</translation>
    </message>
    <message>
        <source>Waiting for the verdict…</source>
        <translation>Warte auf das Urteil…</translation>
    </message>
    <message>
        <source>Looking for edits that make it harder…</source>
        <translation>Suche nach Änderungen, die es schwerer machen…</translation>
    </message>
    <message>
        <source>No edit was found that makes it harder. Try giving it more room.</source>
        <translation>Es wurde keine Änderung gefunden, die es schwerer macht. Geben Sie ihm mehr Platz.</translation>
    </message>
    <message>
        <source>This level is too large to compare exactly.</source>
        <translation>Dieses Level ist zu groß für einen genauen Vergleich.</translation>
    </message>
    <message>
        <source>Make It Harder</source>
        <translation>Schwerer machen</translation>
    </message>
</context>
<context>
    <name>gridwright::WhyView</name>
    <message>
        <source>Show the Closest Position</source>
        <translation>Nächstbeste Stellung zeigen</translation>
    </message>
    <message>
        <source>The position with the most boxes on goals that can be reached</source>
        <translation>Die erreichbare Stellung mit den meisten Kisten auf Zielen</translation>
    </message>
    <message>
        <source>Show Where They Part</source>
        <translation>Abzweigung zeigen</translation>
    </message>
    <message>
        <source>The push at which the solver&apos;s solution leaves yours</source>
        <translation>Der Schub, bei dem die Lösung des Lösers von Ihrer abweicht</translation>
    </message>
    <message>
        <source>The solver beats your solution of %1. Is there a shortcut?</source>
        <translation>Der Löser schlägt Ihre Lösung (%1). Gibt es eine Abkürzung?</translation>
    </message>
    <message>
        <source>The solver beats the stored solution of %1. Is there a shortcut?</source>
        <translation>Der Löser schlägt die gespeicherte Lösung (%1). Gibt es eine Abkürzung?</translation>
    </message>
    <message>
        <source>None of the stored moves solves the level as it is now.</source>
        <translation>Keine der gespeicherten Zugfolgen löst das jetzige Level.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche…</translation>
    </message>
</context>
<context>
    <name>gridwright::WindowActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>Edit the level</source>
        <translation>Das Level bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Z&amp;usehen</translation>
    </message>
    <message>
        <source>Step through algorithms and solutions</source>
        <translation>Algorithmen und Lösungen Schritt für Schritt verfolgen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play the level yourself</source>
        <translation>Das Level selbst spielen</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Test Solvability</source>
        <translation>Lösbarkeit &amp;testen</translation>
    </message>
    <message>
        <source>Find out whether this level can be solved</source>
        <translation>Herausfinden, ob dieses Level lösbar ist</translation>
    </message>
    <message>
        <source>Main toolbar</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Take the last edit back</source>
        <translation>Die letzte Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Make an undone edit again</source>
        <translation>Eine zurückgenommene Änderung wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::WorklistView</name>
    <message>
        <source>Waiting entries</source>
        <translation>Wartende Einträge</translation>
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
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>Untitled maze</source>
        <translation>Unbenanntes Labyrinth</translation>
    </message>
    <message>
        <source>Untitled level</source>
        <translation>Unbenanntes Level</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tab schließen</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor and algorithm studio for mazes and Sokoban levels.</source>
        <translation>Ein Editor und Algorithmenstudio für Labyrinthe und Sokoban-Level.</translation>
    </message>
    <message>
        <source>Files to open.</source>
        <translation>Zu öffnende Dateien.</translation>
    </message>
</context>
</TS>
