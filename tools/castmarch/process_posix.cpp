#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>

#include "castmarch/process.hpp"

namespace {

constexpr uid_t nobody = 65534;

// Root is exempt from the limit on processes.
bool leaves_root(const Command& command) {
    return !command.given_to_nobody.empty() && geteuid() == 0;
}

// Another job of the folder may be making and removing files meanwhile.
void give_to_nobody(const fs::path& folder) {
    if (lchown(folder.c_str(), nobody, nobody) != 0 || fs::is_symlink(folder)) return;
    std::error_code not_a_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, not_a_folder))
        give_to_nobody(entry);
}

// It gets a group of its own, so that its children can be ended with it.
void restrain(const Command& command) {
    setpgid(0, 0);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    const rlimit no_core{0, 0};
    const rlimit files{64 * megabyte, 64 * megabyte};
    const rlimit time{command.seconds, command.seconds};
    setrlimit(RLIMIT_CORE, &no_core);
    setrlimit(RLIMIT_FSIZE, &files);
    setrlimit(RLIMIT_CPU, &time);
}

[[noreturn]] void become(const Command& command, const std::vector<char*>& argv) {
    if (!command.log.empty()) {
        const int log = open(command.log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
        dup2(log, STDOUT_FILENO);
        dup2(log, STDERR_FILENO);
    }
    if (command.seconds > 0) restrain(command);
    if (!command.input.empty()) dup2(open(command.input.c_str(), O_RDONLY), STDIN_FILENO);
    for (int other = STDERR_FILENO + 1; other < 1024; ++other) close(other);
    if (!command.variable.empty()) setenv(command.variable.c_str(), "1", 1);
    if (!command.folder.empty() && chdir(command.folder.c_str()) != 0) _exit(127);
    if (leaves_root(command) &&
        (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0))
        _exit(127);
    execvp(argv[0], argv.data());
    _exit(127);
}

// Returns whether it ended by itself. It is left for waitpid() to collect, so its number stays its
// own.
bool ends_within(pid_t child, unsigned seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    while (std::chrono::steady_clock::now() < deadline) {
        siginfo_t ended{};
        if (waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0)
            return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return false;
}

}  // namespace

int run_command(const Command& command) {
    Arguments words = command.words;
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    if (leaves_root(command)) give_to_nobody(command.given_to_nobody);

    std::cout.flush();
    const pid_t child = fork();
    if (child == 0) become(command, argv);
    if (child < 0) return 127;
    const bool is_in_time = command.seconds == 0 || ends_within(child, command.seconds);
    if (command.seconds > 0) {
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
    }
    int status = 0;
    if (waitpid(child, &status, 0) < 0) return 127;
    if (!is_in_time) return out_of_time;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
