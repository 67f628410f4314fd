#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

class RestartingStrategy : public Strategy {
public:
    explicit RestartingStrategy(std::function<std::unique_ptr<Strategy>(std::uint64_t)> make)
        : m_make(std::move(make))
    {
    }

    Result step() override
    {
        const Work before = ThreadBudget::current().work();
        if (m_workLeft <= 0) {
            m_attempt.reset();
            m_attempt = m_make(++m_seed);
            m_workLeft = 1'000'000 + 250'000 * static_cast<Work>(m_seed);
        }
        Result result = m_attempt->step();
        m_workLeft -=
            std::exchange(result.givesUp, false) ? m_workLeft : ThreadBudget::current().work() - before;
        return result;
    }

private:
    std::function<std::unique_ptr<Strategy>(std::uint64_t)> m_make;
    std::unique_ptr<Strategy> m_attempt;
    std::uint64_t m_seed = 0;
    Work m_workLeft = 0;
};

} // namespace

std::unique_ptr<Strategy> restartingStrategy(std::function<std::unique_ptr<Strategy>(std::uint64_t)> make)
{
    return std::make_unique<RestartingStrategy>(std::move(make));
}

} // namespace gridwright::checker::ENGINE
