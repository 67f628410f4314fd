#include "core/checker/strategies/strategy.h"

namespace gridwright::checker::ENGINE {
namespace {

// The search turns to the other end once it has gone for a while without a new best position.
class ConvergingStrategy : public Strategy {
public:
    ConvergingStrategy(SearchContext& context, ConvergingSpec spec)
        : m_context(context), m_spec(std::move(spec))
    {
    }

    Result step() override
    {
        const Work before = ThreadBudget::current().work();
        if (m_workLeft <= 0 || end(m_way).search->isExhausted())
            turn();
        FeatureSearch& search = *end(m_way).search;
        const NodeId best = search.best();
        Result result{.solution = search.step()};
        m_workLeft =
            search.best() != best ? m_patience : m_workLeft - (ThreadBudget::current().work() - before);
        return result;
    }

private:
    struct End {
        std::unique_ptr<Evaluator> evaluator;
        std::optional<FeatureSearch> search;
    };

    End& end(Way way) { return m_ends[static_cast<std::size_t>(way)]; }

    void turn()
    {
        const std::optional<FeatureSearch>& other = end(m_way).search;
        m_way = reversed(m_way);
        auto& [evaluator, search] = end(m_way);
        const Path lead = search ? search->tree().pathTo(search->best()) : Path();
        search.reset();
        evaluator =
            lead.empty() ? m_spec.opener(m_way) : m_spec.follower(m_way, other->tree()[other->best()].boxes);
        search.emplace(m_context, m_way, *evaluator, m_spec.exploration, lead);
        search->meet(other ? other->tree() : m_nothing);
        m_patience += m_patience / 10;
        m_workLeft = m_patience;
    }

    SearchContext& m_context;
    ConvergingSpec m_spec;
    std::array<End, 2> m_ends;
    PositionTree m_nothing;
    Way m_way = Way::Forward;
    Work m_patience = 60'000;
    Work m_workLeft = 0;
};

} // namespace

std::unique_ptr<Strategy> convergingStrategy(SearchContext& context, ConvergingSpec spec)
{
    return std::make_unique<ConvergingStrategy>(context, std::move(spec));
}

} // namespace gridwright::checker::ENGINE
