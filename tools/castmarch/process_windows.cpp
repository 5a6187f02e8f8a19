#include <windows.h>

#include <iostream>
#include <memory>

#include "castmarch/process.hpp"

namespace {

using Handle = std::unique_ptr<std::remove_pointer_t<HANDLE>, decltype(&CloseHandle)>;

// A program gets one line, and splits it itself. Backslashes are special only before a quote.
std::wstring quoted(const std::wstring& word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t c : word) {
        if (c == L'"') text.append(backslashes + 1, L'\\');
        backslashes = c == L'\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, L'\\') + L"\" ";
}

Handle open_for_child(const fs::path& file, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return {file.empty() ? nullptr
                         : CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                       &inherited, creation, 0, nullptr),
            CloseHandle};
}

}  // namespace

int run_command(const Command& command) {
    std::wstring line;
    for (const std::string& word : command.words) line += quoted(fs::path(word).wstring());
    const Handle log = open_for_child(command.log, GENERIC_WRITE, CREATE_ALWAYS);
    const Handle input = open_for_child(command.input, GENERIC_READ, OPEN_EXISTING);
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = input ? input.get() : GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = log ? log.get() : GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = log ? log.get() : GetStdHandle(STD_ERROR_HANDLE);

    std::cout.flush();
    PROCESS_INFORMATION child{};
    const std::wstring variable = fs::path(command.variable).wstring();
    if (!variable.empty()) SetEnvironmentVariableW(variable.c_str(), L"1");
    const bool has_started =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                       command.folder.empty() ? nullptr : command.folder.c_str(), &start, &child);
    if (!variable.empty()) SetEnvironmentVariableW(variable.c_str(), nullptr);
    if (!has_started) return 127;
    const Handle process(child.hProcess, CloseHandle);
    const Handle thread(child.hThread, CloseHandle);
    constexpr DWORD abnormal_end = 128;
    if (WaitForSingleObject(process.get(),
                            command.seconds == 0 ? INFINITE : command.seconds * 1000) !=
        WAIT_OBJECT_0) {
        TerminateProcess(process.get(), abnormal_end);
        WaitForSingleObject(process.get(), INFINITE);
        return out_of_time;
    }
    DWORD status = abnormal_end;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(std::min(status, abnormal_end));
}
