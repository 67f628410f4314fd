// Breadth-first search as a program of its own. It needs no library: it asks on standard output, and reads
// each answer from standard input.
//
//     g++ -std=c++20 -o breadth_first breadth_first.cpp
//     gridwright-cli solve my.maze --program ./breadth_first

#include <deque>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <sstream>
#include <string>

namespace {

using Cell = std::string; // Such as "3,4". A search only compares cells, so it need not take them apart.

std::set<Cell> ask(const std::string& question)
{
    std::cout << question << '\n' << std::flush;
    std::string line;
    std::getline(std::cin, line);
    std::istringstream words(line);
    std::set<Cell> cells;
    for (Cell cell; words >> cell;)
        cells.insert(cell);
    return cells;
}

} // namespace

int main()
{
    const Cell start = *ask("start").begin();
    const std::set<Cell> goals = ask("goals");
    std::map<Cell, Cell> towardsStart{{start, {}}};
    for (std::queue<Cell> queue(std::deque{start}); !queue.empty(); queue.pop()) {
        if (goals.contains(queue.front())) {
            std::deque<Cell> route{queue.front()};
            while (route.front() != start)
                route.push_front(towardsStart[route.front()]);
            std::cout << "route";
            for (const Cell& cell : route)
                std::cout << ' ' << cell;
            std::cout << '\n';
            return 0;
        }
        for (const Cell& near : ask("neighbours " + queue.front())) {
            if (towardsStart.emplace(near, queue.front()).second)
                queue.push(near);
        }
    }
    std::cout << "no-route\n";
}
