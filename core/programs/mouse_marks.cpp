#include "core/programs/mouse_marks.h"

#include "core/base/text.h"

namespace gridwright {

MouseMarks::MouseMarks(const Mouse& mouse, const Topology& topology, ProgramRun& run, Recorder& recorder)
    : m_mouse(mouse), m_topology(topology), m_run(run), m_recorder(recorder)
{
}

void MouseMarks::obey(std::string_view command, std::string_view rest)
{
    if (!m_run.isRecording())
        return;
    while (command == "clearAllColor" && !m_coloured.empty())
        setColour(*m_coloured.begin(), 0);
    while (command == "clearAllText" && !m_texts.empty())
        setText(m_texts.begin()->first, {});

    const int x = parseNumber<int>(takeWord(rest)).value_or(-1);
    const CellId cell = m_mouse.cellForProgram({x, parseNumber<int>(takeWord(rest)).value_or(-1)});
    if (cell == noCell)
        return;
    const char letter = trimmed(rest).size() == 1 ? trimmed(rest).front() : ' ';
    constexpr std::string_view compass = "nesw";
    if ((command == "setWall" || command == "clearWall") && compass.find(letter) != std::string_view::npos)
        setWall(cell, m_mouse.directionForProgram(allDirections[compass.find(letter)]), &MouseCell::claimed,
                command == "setWall");
    else if (command == "setColor" && mouseColourLetters.find(letter) != std::string_view::npos)
        setColour(cell, mouseColourLetters.find(letter) + 1);
    else if (command == "clearColor")
        setColour(cell, 0);
    else if (command == "setText" || command == "clearText")
        setText(cell, command == "setText" ? rest : std::string_view());
}

void MouseMarks::showSensed(Mouse::Obstacle obstacle)
{
    if (obstacle.cell != noCell)
        setWall(obstacle.cell, obstacle.side, &MouseCell::sensed, true);
}

void MouseMarks::showMouse(const MouseScore& score)
{
    const auto set = [this](MouseWord which, auto value) {
        m_recorder.note(Note::Mouse, static_cast<std::size_t>(which), static_cast<std::uint32_t>(value));
    };
    set(MouseWord::X, m_mouse.place().x);
    set(MouseWord::Y, m_mouse.place().y);
    set(MouseWord::Facing, m_mouse.heading());
    set(MouseWord::OwnX, m_mouse.pointForProgram().x);
    set(MouseWord::OwnY, m_mouse.pointForProgram().y);
    set(MouseWord::Distance, score.distance());
    set(MouseWord::Turns, score.turns());
    set(MouseWord::Score, Planes::wordFor(score.score()));
    if (std::exchange(m_shownCell, m_mouse.cell()) == m_mouse.cell())
        return;
    MouseCell marks = MouseCell::in(m_recorder.planes(), m_shownCell);
    ++marks.visits;
    m_recorder.note(Note::MouseCells, indexOf(m_shownCell), marks.word());
    m_recorder.show(m_shownCell, Mark::Visited);
}

void MouseMarks::change(CellId cell, const std::function<void(MouseCell&)>& edit)
{
    if (!m_run.isRecording())
        return;
    MouseCell marks = MouseCell::in(m_recorder.planes(), cell);
    const std::uint32_t before = marks.word();
    edit(marks);
    if (marks.word() == before)
        return;
    m_recorder.note(Note::MouseCells, indexOf(cell), marks.word());
    m_run.countBytes(2 * sizeof(Change));
    m_hasChanged = true;
}

void MouseMarks::setWall(CellId cell, Direction side, std::uint8_t MouseCell::* mask, bool isThere)
{
    const auto setSide = [&](CellId owner, Port port) {
        change(owner, [&](MouseCell& marks) {
            marks.*mask =
                static_cast<std::uint8_t>(isThere ? marks.*mask | maskOf(port) : marks.*mask & ~maskOf(port));
        });
    };
    setSide(cell, portOf(side));
    if (const Link beyond = m_topology.link(cell, portOf(side)))
        setSide(beyond.cell, beyond.back);
}

void MouseMarks::setColour(CellId cell, std::size_t colour)
{
    if (colour == 0)
        m_coloured.erase(cell);
    else
        m_coloured.insert(cell);
    change(cell, [colour](MouseCell& marks) { marks.colour = static_cast<std::uint8_t>(colour); });
}

void MouseMarks::setText(CellId cell, std::string_view text)
{
    constexpr std::size_t longest = 10;
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    if (std::exchange(m_texts[cell], shown) != shown) {
        m_run.edit(TableId::CellTexts, static_cast<std::int64_t>(cell),
                   shown.empty() ? std::nullopt : std::optional(ProgramEntry{shown, cell}));
        m_hasChanged = true;
    }
    if (shown.empty())
        m_texts.erase(cell);
}

} // namespace gridwright
