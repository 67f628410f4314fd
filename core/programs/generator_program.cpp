#include "core/programs/line_protocol.h"

namespace gridwright {
namespace generator_program {
namespace {

enum class Line : std::uint8_t { Carve = static_cast<std::uint8_t>(ProgramLine::FirstOwn), End };

class Builder : public LineProtocol {
public:
    Builder(const Program& program, const ProgramOptions& options, Carver& carver)
        : LineProtocol(program, options, carver.topology, carver.recorder), m_carver(carver)
    {
    }

    void generate()
    {
        try {
            converse();
        } catch (const ProgramFailure&) {
            m_carver.recorder.finish(); // So that the steps up to the failure can be watched.
            throw;
        }
        m_carver.focus(noCell);
        m_carver.recorder.setSourceLine(0);
        m_carver.recorder.step(Line::End);
    }

protected:
    bool obeyTask(std::string_view command, std::string_view rest) override
    {
        if (command == "carve") {
            const CellId from = takeCell(rest);
            carve(from, takeCell(rest));
        } else if (command == "neighbours" || command == "neighbors") {
            std::vector<CellId> cells;
            appendNeighbours(takeCell(rest), cells);
            run().reply(namesOf(cells));
        } else if (command == "seed") {
            run().reply(std::to_string(m_carver.seed));
        } else if (command == "done") {
            finish();
        } else {
            return false;
        }
        return true;
    }

    bool isFloor(CellId cell) const override { return m_carver.isFloor(cell); }

    void appendNeighbours(CellId cell, std::vector<CellId>& cells) const override
    {
        for (const Port door : portsIn(m_carver.doors(cell)))
            cells.push_back(m_carver.beyond(cell, door));
    }

private:
    void carve(CellId from, CellId to)
    {
        const PortList& doors = portsIn(m_carver.doors(from));
        const auto* door =
            std::ranges::find(doors, to, [&](Port each) { return m_carver.beyond(from, each); });
        if (door == doors.end())
            throw ProgramFailure(
                phrase("Program", "The program carved from %1 to %2, which is not a neighbour.")
                    .arg(tupleOf(m_carver.topology, from))
                    .arg(tupleOf(m_carver.topology, to)));
        m_carver.carve(from, *door);
        m_carver.recorder.setMark(from, Mark::Carved);
        m_carver.recorder.setMark(to, Mark::Carved);
        if (run().isRecording())
            m_carver.focus(to);
        happen(Line::Carve, to);
    }

    Carver& m_carver;
};

} // namespace
} // namespace generator_program

Generator generatorFor(const Program& program, const ProgramOptions& options)
{
    Generator generator{infoOf(program, phrase("Program", "Your own generator. All walls stand at first."))};
    generator.pseudocode.push_back({0, {}, phrase("Program", "Carved a passage to %1.")});
    generator.pseudocode.push_back({0, {}, phrase("Program", "The program has finished.")});
    generator.legend = {{Mark::Current, phrase("Program", "Carved last")},
                        {Mark::Carved, phrase("Generator", "In the maze")},
                        {Mark::None, phrase("Generator", "Not reached")}};
    generator.carve = [program, options](Carver& carver) {
        requireFitsProgram(carver.topology);
        generator_program::Builder(program, options, carver).generate();
    };
    return generator;
}

} // namespace gridwright
