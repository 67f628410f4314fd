#include "editor/export/export_options.h"

#include "core/base/error.h"

namespace gridwright {

void Errand::reach(double done, double total) const
{
    if (stop.stop_requested())
        throw Cancelled();
    if (onProgress)
        onProgress(done / total);
}

Errand Errand::part(int index, int count) const
{
    return {stop, [whole = *this, index, count](double share) { whole.reach(index + share, count); }, onNote,
            isDecided};
}

void Errand::note(const Message& text) const
{
    if (onNote)
        onNote(text);
}

void Errand::commit() const
{
    reach(1, 1);
    if (isDecided->test_and_set())
        throw Cancelled();
}

} // namespace gridwright
