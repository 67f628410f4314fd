#include "core/trace/program_state.h"

#include <utility>

namespace gridwright {

const ProgramTable& ProgramState::operator[](TableId table) const
{
    static const ProgramTable empty;
    const auto index = static_cast<std::size_t>(table);
    return index < m_tables.size() ? m_tables[index] : empty;
}

std::vector<ProgramState::Variable> ProgramState::variables() const
{
    std::vector<Variable> all;
    for (const auto& [slot, entry] : (*this)[TableId::Variables])
        all.push_back({entry.text, entry.kind, (*this)[itemsOfVariable(slot)]});
    return all;
}

void ProgramState::apply(ProgramEdit& edit)
{
    const auto index = static_cast<std::size_t>(edit.table);
    if (index >= m_tables.size())
        m_tables.resize(index + 1);
    ProgramTable& table = m_tables[index];
    auto old = table.extract(edit.slot);
    if (edit.entry)
        table.emplace(edit.slot, std::move(*edit.entry));
    edit.entry = old ? std::optional(std::move(old.mapped())) : std::nullopt;
}

} // namespace gridwright
