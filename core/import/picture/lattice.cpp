#include "core/import/picture/lattice.h"

#include <complex>
#include <numbers>
#include <numeric>

namespace gridwright {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

// Across and down. The edge of the picture may cut a stroke anywhere, so it counts for nothing.
std::array<Rhythm, 2> edgesOf(const cv::Mat1b& mask)
{
    const auto rhythmAlong = [&](int axis) {
        const cv::Point step = axis == 0 ? cv::Point(1, 0) : cv::Point(0, 1);
        const cv::Rect pairs(0, 0, mask.cols - step.x, mask.rows - step.y);
        const auto countsOf = [&](const cv::Mat1b& inked, const cv::Mat1b& bare) {
            std::vector<double> counts((axis == 0 ? mask.cols : mask.rows) + 1);
            if (pairs.empty())
                return counts;
            cv::Mat1i sums;
            cv::reduce(inked - bare, sums, axis, cv::REDUCE_SUM, CV_32S);
            std::ranges::transform(std::span(sums[0], sums.total()), counts.begin() + 1,
                                   [](int sum) { return sum / 255; });
            return counts;
        };
        const cv::Mat1b before = mask(pairs);
        const cv::Mat1b after = mask(pairs + step);
        return Rhythm{.rises = countsOf(after, before), .falls = countsOf(before, after)};
    };
    return {rhythmAlong(0), rhythmAlong(1)};
}

std::complex<double> phaseOf(const std::vector<double>& edges, double pitch)
{
    std::complex<double> sum;
    for (std::size_t place = 0; place < edges.size(); ++place) {
        if (edges[place] > 0)
            sum += std::polar(edges[place], fullTurn * static_cast<double>(place) / pitch);
    }
    return sum;
}

// For each frequency, the share of the edges that keep to it. Entry n is for a pitch of `length` / n.
std::vector<double> coherenceOf(const Rhythm& rhythm, int length)
{
    std::vector<double> coherence(length / 2 + 2);
    double total = 1;
    for (const std::vector<double>* edges : {&rhythm.rises, &rhythm.falls}) {
        std::vector<double> padded = *edges;
        padded.resize(length);
        std::vector<cv::Vec2d> spectrum;
        cv::dft(padded, spectrum, cv::DFT_COMPLEX_OUTPUT);
        for (std::size_t index = 0; index < coherence.size(); ++index)
            coherence[index] += cv::norm(spectrum[index]);
        total += std::reduce(edges->begin(), edges->end());
    }
    std::ranges::transform(coherence, coherence.begin(), [&](double each) { return each / total; });
    return coherence;
}

// What keeps to a pitch keeps to half of it too, so the longest that fits well is taken.
std::optional<double> pitchOf(const Rhythm& rhythm, int extent)
{
    constexpr int oversampling = 32;
    constexpr double leastCoherence = 0.42;
    constexpr double nearlyBest = 0.82;
    const int length = cv::getOptimalDFTSize(oversampling * static_cast<int>(rhythm.rises.size()));
    const std::vector<double> coherence = coherenceOf(rhythm, length);
    std::vector<int> peaks;
    for (int index = std::max(1, cvCeil(1.7 * length / extent)); index <= length / 2; ++index) {
        if (coherence[index] >= coherence[index - 1] && coherence[index] >= coherence[index + 1])
            peaks.push_back(index);
    }
    double best = leastCoherence / nearlyBest;
    for (const int peak : peaks)
        best = std::max(best, coherence[peak]);
    const auto first =
        std::ranges::find_if(peaks, [&](int peak) { return coherence[peak] >= nearlyBest * best; });
    if (first == peaks.end())
        return std::nullopt;
    // Textures repeat after a few pixels too, but seldom as strictly as so fine a maze must.
    const double pitch = static_cast<double>(length) / *first;
    return pitch < 6 && coherence[*first] < 0.75 ? std::nullopt : std::optional(pitch);
}

// The few lines of a small maze may nearly fit a longer pitch. Square cells are likelier, if they fit better.
double squarerPitchOf(const Rhythm& rhythm, double own, double other)
{
    const auto fitOf = [&](double pitch) {
        return std::abs(phaseOf(rhythm.rises, pitch)) + std::abs(phaseOf(rhythm.falls, pitch));
    };
    if (own < 1.1 * other || own > 1.7 * other)
        return own;
    double best = own;
    for (int percent = 94; percent <= 106; ++percent)
        best = std::ranges::max(best, other * percent / 100, {}, fitOf);
    return best;
}

void setPitch(Rhythm& rhythm, double pitch)
{
    const std::complex<double> rise = phaseOf(rhythm.rises, pitch);
    const double turns = std::arg(phaseOf(rhythm.falls, pitch) * std::conj(rise)) / fullTurn;
    rhythm.pitch = pitch;
    rhythm.start = std::arg(rise) / fullTurn * pitch;
    rhythm.width = (turns - std::floor(turns)) * pitch;
}

// How far the edges near a place lie from it, on average, and how many they are.
std::pair<double, double> strayOf(const std::vector<double>& edges, double place, double reach)
{
    double sum = 0;
    double weight = 0;
    for (int at = std::max(0, cvCeil(place - reach)); at <= place + reach && at < std::ssize(edges); ++at) {
        sum += edges[at] * edges[at] * (at - place);
        weight += edges[at] * edges[at];
    }
    return {sum, weight};
}

// The lines at `first` and every `pitch` from it that lie in the span, or nearly. `half` is half a wall.
std::vector<double> linesThrough(double first, double pitch, double half, const Rhythm& rhythm,
                                 cv::Range span)
{
    const double slack = std::max(half + 0.25 * (pitch - 2 * half), 0.4 * pitch);
    std::vector<double> lines;
    for (int step = cvCeil((span.start - slack - first) / pitch); first + step * pitch <= span.end + slack;
         ++step) {
        const double line = first + step * pitch;
        const auto [riseSum, riseWeight] = strayOf(rhythm.rises, line - half, 0.25 * pitch);
        const auto [fallSum, fallWeight] = strayOf(rhythm.falls, line + half, 0.25 * pitch);
        constexpr double inertia = 30; // A few stray pixels move nothing.
        lines.push_back(line + (riseSum + fallSum) / (riseWeight + fallWeight + inertia));
    }
    return lines;
}

} // namespace

std::optional<std::array<Rhythm, 2>> rhythmsOf(const Upright& upright)
{
    std::array rhythms = edgesOf(upright.figure);
    const auto across = pitchOf(rhythms[0], upright.bounds.width);
    const auto down = pitchOf(rhythms[1], upright.bounds.height);
    if (!across || !down)
        return std::nullopt;
    // A small maze may happen to have only every second or third line one way.
    const auto inStepWith = [](double pitch, double other) {
        const double times = std::round(pitch / other);
        return times >= 2 && std::abs(pitch / times - other) < 0.06 * other ? pitch / times : pitch;
    };
    setPitch(rhythms[0], squarerPitchOf(rhythms[0], inStepWith(*across, *down), *down));
    setPitch(rhythms[1], squarerPitchOf(rhythms[1], inStepWith(*down, *across), *across));
    // In a picture that has been enlarged, all edges keep to the pitch of its former pixels.
    const double wallsInRow =
        std::reduce(rhythms[0].rises.begin(), rhythms[0].rises.end()) / upright.bounds.height;
    if (*across < 6 && wallsInRow < 0.15 * upright.bounds.width / *across)
        return std::nullopt;
    const double aspect = rhythms[0].pitch / rhythms[1].pitch;
    return aspect > 0.45 && aspect < 2.2 ? std::optional(rhythms) : std::nullopt;
}

bool Ruling::isUneven() const
{
    const double slack = std::max(2.5, 0.15 * pitch());
    const auto isOdd = [&](double line, double next) { return std::abs(next - line - pitch()) > slack; };
    return std::ranges::adjacent_find(lines, isOdd) != lines.end();
}

cv::Range Ruling::middleOf(int cell, double share, int limit) const
{
    const double middle = (lines[cell] + lines[cell + 1]) / 2;
    const double half = share * (lines[cell + 1] - lines[cell] - wallWidth) / 2;
    const int first = std::clamp(std::min(cvRound(middle - half), cvFloor(middle)), 0, limit - 1);
    return {first, std::clamp(cvRound(middle + half), first + 1, limit)};
}

Ruling Ruling::part(int firstCell, int count) const
{
    return {{lines.begin() + firstCell, lines.begin() + firstCell + count + 1}, wallWidth};
}

Ruling Ruling::thinnedTo(int step) const
{
    Ruling thinned{{}, wallWidth};
    for (int line = 0; line <= cells(); line += step)
        thinned.lines.push_back(lines[line]);
    return thinned;
}

Ruling Ruling::widenedWithin(int limit) const
{
    Ruling wider = *this;
    const double leastRoom = std::max(3.0, 0.3 * pitch());
    if (lines.front() > leastRoom)
        wider.lines.insert(wider.lines.begin(), lines.front() - pitch());
    if (limit - lines.back() > leastRoom)
        wider.lines.push_back(lines.back() + pitch());
    return wider;
}

Ruling Ruling::fillingOut(int limit) const
{
    constexpr double slack = 1.5;
    if (cells() < 2 || std::min(std::abs(lines.front()), std::abs(limit - lines.back())) > slack)
        return *this;
    const int all = cvRound(limit / pitch());
    const bool fits = std::abs(all * pitch() - limit) <= slack;
    return fits && all > cells() && all <= cells() + 2 ? evenRuling(0, limit, all, wallWidth) : *this;
}

Ruling thinWallRuling(const Rhythm& rhythm, cv::Range span)
{
    return {linesThrough(rhythm.start + rhythm.width / 2, rhythm.pitch, rhythm.width / 2, rhythm, span),
            rhythm.width};
}

Ruling tileRuling(const Rhythm& rhythm, cv::Range span, bool isHalved)
{
    // Grid lines, or blur, move the two edges of a tile apart.
    const double pitch = isHalved ? rhythm.pitch / 2 : rhythm.pitch;
    const double offset = std::remainder(rhythm.width, pitch) / 2;
    return {linesThrough(rhythm.start + offset, pitch, offset, rhythm, span)};
}

Ruling evenRuling(double from, double to, int cells, double wallWidth)
{
    Ruling ruling{{}, wallWidth};
    for (int line = 0; line <= cells; ++line)
        ruling.lines.push_back(std::lerp(from, to, static_cast<double>(line) / cells));
    return ruling;
}

Rectangle withoutEdge(Rectangle cells, Direction side)
{
    if (isAtOrigin(side))
        cells.origin = cells.origin + opposite(side);
    --(axisOf(side) == 0 ? cells.size.width : cells.size.height);
    return cells;
}

Size sizeOf(const Lattice& lattice)
{
    return {lattice[0].cells(), lattice[1].cells()};
}

Lattice partOf(const Lattice& lattice, Rectangle cells)
{
    return {lattice[0].part(cells.origin.x, cells.size.width),
            lattice[1].part(cells.origin.y, cells.size.height)};
}

cv::Rect middleOf(const Lattice& lattice, Point cell, double share, cv::Size picture)
{
    const cv::Range across = lattice[0].middleOf(cell.x, share, picture.width);
    const cv::Range down = lattice[1].middleOf(cell.y, share, picture.height);
    return {across.start, down.start, across.size(), down.size()};
}

cv::Point2d placeBeyond(const Lattice& lattice, Direction side, double depth, double along)
{
    const Ruling& ruling = lattice[axisOf(side)];
    const double across = isAtOrigin(side) ? ruling.lines.front() - depth * ruling.pitch()
                                           : ruling.lines.back() + depth * ruling.pitch();
    return axisOf(side) == 0 ? cv::Point2d(across, along) : cv::Point2d(along, across);
}

Corners cornersOf(const Lattice& lattice)
{
    return cornersOf(cv::Rect2d(cv::Point2d(lattice[0].lines.front(), lattice[1].lines.front()),
                                cv::Point2d(lattice[0].lines.back(), lattice[1].lines.back())));
}

} // namespace gridwright
