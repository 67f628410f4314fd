#include "core/base/message.h"

#include <utility>

namespace gridwright {

Message Message::arg(Message nested) const
{
    Message filled = *this;
    filled.arguments.push_back(std::move(nested));
    return filled;
}

Message Message::arg(std::string_view data) const
{
    return arg(Message{.text = std::string(data)});
}

Message Message::arg(std::int64_t number) const
{
    return arg(std::to_string(number));
}

Message Message::counting(std::int64_t number) const
{
    Message counted = *this;
    counted.count = number;
    return counted;
}

Message phrase(const char* context, const char* text)
{
    return {.context = context, .text = text};
}

Message plural(const char* context, const char* text)
{
    return phrase(context, text);
}

} // namespace gridwright
