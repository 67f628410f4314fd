#pragma once

#include "core/programs/program_run.h"

#include <unordered_set>

namespace gridwright {

// Turns what a program says of its variables into edits of the recorded tables. Each function throws
// ProgramFailure for words that make no sense.
class VariableTables {
public:
    explicit VariableTables(ProgramRun& run) : m_run(run) {}

    // The variable starts empty, even if it was there before.
    void declare(std::string_view name, std::string_view kind);
    void forget(std::string_view name);

    // A variable that was not declared is a plain value.
    void put(std::string_view name, std::string_view slot, ProgramEntry entry);
    void drop(std::string_view name, std::string_view slot);

private:
    struct Variable {
        std::int64_t number = 0;
        bool isListed = false;
        std::unordered_set<std::int64_t> filled = {};
    };

    // Null if nothing is being recorded, or there are too many names.
    Variable* find(std::string_view name);
    void list(Variable& variable, std::string_view name, VariableKind kind);
    void empty(Variable& variable);

    ProgramRun& m_run;
    std::map<std::string, Variable, std::less<>> m_variables;
};

} // namespace gridwright
