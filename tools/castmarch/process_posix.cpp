#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>

#include "castmarch/process.hpp"

int run_command(const Command& command) {
    Arguments words = command.words;
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    std::cout.flush();
    const pid_t child = fork();
    if (child == 0) {
        if (!command.log.empty()) {
            const int log = open(command.log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
            dup2(log, STDOUT_FILENO);
            dup2(log, STDERR_FILENO);
        }
        if (!command.input.empty()) dup2(open(command.input.c_str(), O_RDONLY), STDIN_FILENO);
        alarm(command.seconds);
        if (command.folder.empty() || chdir(command.folder.c_str()) == 0) {
            execvp(argv[0], argv.data());
        }
        _exit(127);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) return 127;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
