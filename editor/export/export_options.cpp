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
    return {stop, [whole = *this, index, count](double share) { whole.reach(index + share, count); }, onNote};
}

void Errand::note(const Message& text) const
{
    if (onNote)
        onNote(text);
}

} // namespace gridwright
