#pragma once

namespace gridwright {

// Has `handler` called on SIGINT, SIGTERM and SIGHUP, in place of ending the program. It runs as a signal
// handler, and may do little more than set a flag.
void catchTermination(void (*handler)(int));

// A write past the system's limit on file sizes then fails with its cause, and does not end the program.
void surviveFileSizeLimit();

} // namespace gridwright
