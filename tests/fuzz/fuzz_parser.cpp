// libFuzzer's way into the parser that GRIDWRIGHT_PARSER names. "./run fuzz" builds and runs it.
#include "core/base/descriptors.h"
#include "tests/trials/parser_trials.h"

#include <QLoggingCategory>

#include <iostream>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const ParserTrial& chosenTrial()
{
    QLoggingCategory::setFilterRules("*.warning=false\n*.info=false"); // Qt remarks on every damaged picture.
    return withId(parserTrials(), qEnvironmentVariable("GRIDWRIGHT_PARSER").toStdString());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const ParserTrial& trial = chosenTrial();
    if (const QString fault = trial.faultWith(QByteArray(data, static_cast<qsizetype>(size)));
        !fault.isEmpty()) {
        std::cerr << fault.toStdString() << '\n';
        std::abort();
    }
    return 0;
}
