#include "editor/watch/maze/demo.h"

#include "editor/watch/maze/run_specs.h"

#include <QRandomGenerator>

namespace gridwright {
namespace {

template <typename Descriptor>
const Descriptor& anyOf(std::span<const Descriptor> descriptors, Random& random)
{
    return descriptors[random.below(descriptors.size())];
}

RunSpec demoGenerating(Random& random)
{
    // In the order of Shape. Each fills a window about as well.
    constexpr std::array<Size, 5> sizes{{{40, 24}, {32, 22}, {45, 16}, {25, 25}, {28, 17}}};
    const Generator& generator = anyOf(generators(), random);
    for (;;) {
        const Shape shape = anyOf(shapes(), random).shape;
        const Size size = sizes[static_cast<std::size_t>(shape)];
        const int scale = generator.kind == Generator::Kind::Dungeon ? 2 : 1;
        const MazeSpec mazeSpec(topologyOf({shape, {scale * size.width, scale * size.height}}));
        if (generator.objectionTo(mazeSpec).isEmpty())
            return generating(generator, mazeSpec, {{}, random.below(100'000U), {{"furthest", 1}}}, false);
    }
}

RunSpec demoSolving(const CopyOnWrite<Maze>& maze, Random& random)
{
    for (;;) {
        if (const Pathfinder& pathfinder = anyOf(pathfinders(), random);
            pathfinder.objectionTo(*maze).isEmpty())
            return solving(pathfinder, maze, {});
    }
}

} // namespace

Demo::Demo(RunSession& session) : m_session(session)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(1200);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_session.isAtEnd())
            emit nextRunDue();
    });
    connect(&session, &RunSession::stepped, this, &Demo::followSession);
}

RunSpec Demo::nextRun()
{
    Random random(QRandomGenerator::global()->generate64());
    const auto* made = m_session.result<Generated>();
    m_maze = made ? std::optional(made->maze) : std::nullopt;
    return m_maze ? demoSolving(*m_maze, random) : demoGenerating(random);
}

void Demo::stop()
{
    m_pause.stop();
    m_maze.reset();
}

void Demo::followSession(bool hasEndChanged)
{
    if (m_session.phase() != RunSession::Phase::Demo)
        return;
    // Each run takes some seconds, whatever its length.
    if (const RunGroup& runs = *m_session.runs(); runs.isLengthFinal())
        m_session.control().suggestSpeed(static_cast<int>(std::max<StepCount>(20, runs.length() / 12)));
    if (hasEndChanged && m_session.isAtEnd())
        m_pause.start();
}

} // namespace gridwright
