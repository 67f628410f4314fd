#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

class RestartingStrategy : public Strategy {
public:
    RestartingStrategy(Work firstLimit, std::function<std::unique_ptr<Strategy>(std::uint64_t)> make)
        : m_firstLimit(firstLimit), m_make(std::move(make))
    {
    }

    Result step() override
    {
        const Work before = ThreadBudget::current().work();
        if (m_workLeft <= 0) {
            m_attempt.reset();
            m_attempt = m_make(m_attempts++);
            m_workLeft = m_firstLimit + m_firstLimit / 4 * m_attempts;
        }
        Result result = m_attempt->step();
        m_workLeft -=
            std::exchange(result.givesUp, false) ? m_workLeft : ThreadBudget::current().work() - before;
        return result;
    }

private:
    Work m_firstLimit;
    std::function<std::unique_ptr<Strategy>(std::uint64_t)> m_make;
    std::unique_ptr<Strategy> m_attempt;
    int m_attempts = 0;
    Work m_workLeft = 0;
};

} // namespace

std::unique_ptr<Strategy> restartingStrategy(Work firstLimit,
                                             std::function<std::unique_ptr<Strategy>(std::uint64_t)> make)
{
    return std::make_unique<RestartingStrategy>(firstLimit, std::move(make));
}

} // namespace gridwright::checker::ENGINE
