#pragma once

#include "core/formats/format.h"

#include <QByteArray>
#include <QString>

namespace gridwright::test {

// Feeds any bytes to one parser. A refusal is fine. Whatever it accepts must survive saving and reopening.
struct ParserTrial {
    std::string_view id;
    QString (*faultWith)(const QByteArray& bytes); // Empty if there is none.
};

std::span<const ParserTrial> parserTrials();

// Each format that can be written must reopen what it wrote, and exactly so unless it announced a loss.
QString roundTripFaultOf(const Content& content);

} // namespace gridwright::test
