#include "io/isolation.hpp"

#include <array>
#include <memory>

#include "io/sparing.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#endif

namespace {

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Each piece starts with one of these. After a refusal comes its message, and then nothing.
constexpr char data_follows = 'd';
constexpr char refusal_follows = 'r';

struct CutOff {};

}  // namespace

void Channel::carry_bytes(std::span<std::byte> bytes) const {
    if (bytes.empty()) return;
    if (is_sending) {
        std::fputc(data_follows, stream);
        if (std::fwrite(bytes.data(), bytes.size(), 1, stream) != 1) throw std::bad_alloc();
    } else if (std::fgetc(stream) == refusal_follows) {
        std::string message;
        carry_list(message);
        throw BadInput(message);
    } else if (std::fread(bytes.data(), bytes.size(), 1, stream) != 1) {
        throw CutOff();
    }
}

#ifdef _WIN32

void allow_work_on(double) {}
void blame_from_now(const fs::path&) {}

void read_in_isolation(const fs::path& file, const UseChannel& send, const UseChannel& receive) {
    const Stream stream(std::tmpfile(), std::fclose);
    if (!stream) refuse(file, "needs a temporary file, which cannot be made");
    send({stream.get(), true});
    std::rewind(stream.get());
    receive({stream.get(), false});
}

#else

namespace {

struct Allowance {
    bool applies = false;  // only in the other process
    double bytes = 0;
    rlimit time{};  // as the user had them
    rlimit memory{};
} allowance;

// In memory that both processes share, so that it outlives a crash.
using Name = std::array<char, 4096>;
Name* blamed = nullptr;

template <typename Resource>
void limit(Resource resource, rlimit most, double amount) {
    if (amount < static_cast<double>(most.rlim_cur)) most.rlim_cur = static_cast<rlim_t>(amount);
    setrlimit(resource, &most);
}

void carry_inputs(const Channel& channel) {
    std::vector<fs::path> inputs = channel.is_sending ? noted_inputs() : std::vector<fs::path>();
    channel.carry_size(inputs);
    for (const fs::path& input : inputs) {
        std::string name = input.string();
        channel.carry_list(name);
        note_input(name);
    }
}

std::string refusal_from(const fs::path& file, const UseChannel& send, const Channel& channel) {
    try {
        send(channel);
        carry_inputs(channel);
        return "";
    } catch (const BadInput& error) {
        return error.what();
    } catch (const std::bad_alloc&) {
        return file.string() + ": not enough memory for this job, or the file is damaged";
    } catch (...) {
        return file.string() + ": is damaged: it refers to data that it does not hold";
    }
}

[[noreturn]] void run_sender(const fs::path& file, const UseChannel& send, int pipe_end) noexcept {
    const int nowhere = open("/dev/null", O_WRONLY);  // for what the libraries print
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    limit(RLIMIT_CORE, {}, 0);
    allowance.applies = getrlimit(RLIMIT_CPU, &allowance.time) == 0 &&
                        getrlimit(RLIMIT_DATA, &allowance.memory) == 0;
    std::error_code ignored;
    allow_work_on(fs::is_regular_file(file, ignored) ? fs::file_size(file, ignored) : 0);

    const Channel channel{fdopen(pipe_end, "wb"), true};
    std::string refusal = refusal_from(file, send, channel);
    if (!refusal.empty()) {
        std::fputc(refusal_follows, channel.stream);
        channel.carry_list(refusal);
    }
    std::fflush(channel.stream);
    _exit(0);
}

struct Sender {
    pid_t process;

    // The signal that ended it, if any.
    int wait() {
        int status = 0;
        while (waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
        process = 0;
        return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }
    ~Sender() {
        if (process > 0 && kill(process, SIGKILL) == 0) wait();
    }
};

// AddressSanitizer reserves terabytes before main() starts.
bool is_sanitized() {
#if defined(__has_feature)
    return __has_feature(address_sanitizer);
#elif defined(__SANITIZE_ADDRESS__)
    return true;
#else
    return false;
#endif
}

}  // namespace

void blame_from_now(const fs::path& file) {
    if (blamed == nullptr) return;
    blamed->fill('\0');
    file.string().copy(blamed->data(), blamed->size() - 1);
}

void allow_work_on(double bytes) {
    if (!allowance.applies) return;
    allowance.bytes += bytes;
    limit(RLIMIT_CPU, allowance.time, 6 + 2 * allowance.bytes / megabyte);
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    if (!is_sanitized()) {
        limit(RLIMIT_DATA, allowance.memory, 4e9 + 1024.0 * used.ru_maxrss + 64 * allowance.bytes);
    }
}

void read_in_isolation(const fs::path& file, const UseChannel& send, const UseChannel& receive) {
    if (blamed == nullptr) {
        void* shared =
            mmap(nullptr, sizeof(Name), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
        if (shared == MAP_FAILED) throw std::bad_alloc();
        blamed = static_cast<Name*>(shared);
    }
    blame_from_now(file);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) refuse(file, "cannot be read: too many files are open");
#ifdef F_SETPIPE_SZ
    fcntl(ends[0], F_SETPIPE_SZ, megabyte);
#endif
    const Stream stream(fdopen(ends[0], "rb"), std::fclose);
    Sender sender{fork()};
    if (sender.process == 0) {
        close(ends[0]);
        run_sender(file, send, ends[1]);
    }
    close(ends[1]);
    if (sender.process < 0) refuse(file, "cannot be read: no further process can be started");
    try {
        receive({stream.get(), false});
        carry_inputs({stream.get(), false});
    } catch (const CutOff&) {
        const int signal = sender.wait();
        refuse(blamed->data(), signal == SIGXCPU ? "is damaged: reading it never came to an end"
                               : signal == SIGKILL
                                   ? "not enough memory for this job"
                                   : "is damaged: the library that reads it crashed");
    }
}

#endif
