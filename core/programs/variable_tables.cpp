#include "core/programs/variable_tables.h"

#include "core/base/text.h"

namespace gridwright {
namespace {

constexpr std::size_t mostVariables = 500;
constexpr std::size_t longestVariableText = 200;

std::int64_t slotFrom(std::string_view word)
{
    if (const auto slot = parseNumber<std::int64_t>(word))
        return *slot;
    throw ProgramFailure(phrase("Program", "The program gave \"%1\" as a slot, which must be a whole number.")
                             .arg(word.substr(0, longestVariableText)));
}

} // namespace

void VariableTables::declare(std::string_view name, std::string_view kind)
{
    // In the order of VariableKind.
    constexpr std::array<std::string_view, 6> kinds{"value", "list", "queue", "heap", "set", "dict"};
    const auto index = std::ranges::find(kinds, kind) - kinds.begin();
    if (index == std::ssize(kinds))
        throw ProgramFailure(phrase("Error", "\"%1\" is not known. Choose from: %2.")
                                 .arg(kind.substr(0, longestVariableText))
                                 .arg("value, list, queue, heap, set, dict"));
    if (Variable* variable = find(name)) {
        empty(*variable);
        list(*variable, name, static_cast<VariableKind>(index));
    }
}

void VariableTables::forget(std::string_view name)
{
    if (Variable* variable = find(name)) {
        empty(*variable);
        variable->isListed = false;
        m_run.edit(TableId::Variables, variable->number, std::nullopt);
    }
}

void VariableTables::put(std::string_view name, std::string_view slot, ProgramEntry entry)
{
    const std::int64_t number = slotFrom(slot);
    Variable* variable = find(name);
    if (!variable)
        return;
    if (!variable->isListed)
        list(*variable, name, VariableKind::Value);
    variable->filled.insert(number);
    if (entry.text.size() > longestVariableText)
        entry.text = entry.text.substr(0, longestVariableText);
    m_run.edit(itemsOfVariable(variable->number), number, std::move(entry));
}

void VariableTables::drop(std::string_view name, std::string_view slot)
{
    const std::int64_t number = slotFrom(slot);
    if (Variable* variable = find(name); variable && variable->filled.erase(number) > 0)
        m_run.edit(itemsOfVariable(variable->number), number, std::nullopt);
}

VariableTables::Variable* VariableTables::find(std::string_view name)
{
    if (!m_run.isRecording() || name.size() > longestVariableText)
        return nullptr;
    if (const auto found = m_variables.find(name); found != m_variables.end())
        return &found->second;
    if (m_variables.size() == mostVariables)
        return nullptr;
    return &m_variables.emplace(name, Variable{std::ssize(m_variables)}).first->second;
}

void VariableTables::list(Variable& variable, std::string_view name, VariableKind kind)
{
    variable.isListed = true;
    m_run.edit(TableId::Variables, variable.number, ProgramEntry{.text = std::string(name), .kind = kind});
}

void VariableTables::empty(Variable& variable)
{
    for (const std::int64_t slot : std::exchange(variable.filled, {}))
        m_run.edit(itemsOfVariable(variable.number), slot, std::nullopt);
}

} // namespace gridwright
