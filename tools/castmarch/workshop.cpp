#include "castmarch/workshop.hpp"

#include <fstream>

#include "io/text.hpp"

namespace {

const std::string inside = "/castmarch-job";

// The job writes into memory, of which it has only so much. This script then copies the outputs to
// files that we made, so no job can fill the disk, or leave a link for us to follow.
constexpr const char* keep_outputs = R"("$@"; status=$?
for file in /keep/*; do [ ! -f "${file##*/}" ] || cat "${file##*/}" >"$file"; done; exit $status)";

Arguments isolated(const Workshop& workshop, const Workshop::Job& job) {
    Arguments words = {
        "bwrap",         "--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent",
        "--new-session", "--clearenv"};
    const auto add = [&](std::initializer_list<std::string> more) {
        words.insert(words.end(), more);
    };
    add({"--setenv", "PATH", "/usr/bin:/bin"});
    if (!job.variable.empty()) add({"--setenv", job.variable, "1"});
    for (const char* system :
         {"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
        add({"--ro-bind-try", system, system});
    }
    const std::string room = std::to_string(128 * megabyte);
    const std::string own = inside + "/" + job.name;
    add({"--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev", "--size", room, "--tmpfs",
         "/tmp"});
    add({"--ro-bind", (workshop / "assets").string(), workshop.course_root.string()});
    add({"--ro-bind", workshop.scratch.path.string(), inside, "--size", room, "--tmpfs", own,
         "--chdir", own});
    for (const std::string& output : job.outputs) {
        add({"--bind", (workshop / job.name / output).string(), "/keep/" + output});
    }
    add({"--remount-ro", "/", "prlimit", "--as=" + std::to_string(2048 * megabyte), "--nproc=24",
         "--nofile=128", "sh", "-c", keep_outputs, "sh"});
    words.insert(words.end(), job.words.begin(), job.words.end());
    return words;
}

}  // namespace

Workshop::Workshop(const Course& course, Trust given) : course_root(course.root), trust(given) {
    if (trust == Trust::full) return;
    make_folder(*this / "assets");
    for (const char* folder : {"maps", "textures", "models", "replays"}) {
        fs::copy(course.root / folder, *this / "assets" / folder);
    }
}

int Workshop::run(const Job& job) const {
    const fs::path folder = *this / job.name;
    make_folder(folder);
    Command command{job.words, folder, folder / "log", job.seconds};
    command.variable = job.variable;
    if (trust == Trust::none) {
        for (const std::string& output : job.outputs) {
            write_file(folder / output, "");
            fs::permissions(folder / output, fs::perms::owner_all);
        }
        command.words = isolated(*this, job);
        command.given_to_nobody = scratch.path;
    }
    return run_command(command);
}

std::string Workshop::read(const fs::path& name) const {
    std::string text(megabyte, '\0');
    std::ifstream stream(*this / name, std::ios::binary);
    stream.read(text.data(), std::ssize(text));
    text.resize(stream.gcount());
    return text;
}

void check_isolation(const Course& course, const std::string& compiler) {
    const Workshop workshop(course, Trust::none);
    if (workshop.run({"trial", {compiler, "--version"}}) == 0) return;
    const std::string said(trim(workshop.read("trial/log").substr(0, 200), " \n"));
    throw BadInput(
        "students' code cannot be isolated here (" + (said.empty() ? "bwrap was not found" : said) +
        "); that needs Linux and bubblewrap 0.8. To run it with your own rights, add --trust");
}
