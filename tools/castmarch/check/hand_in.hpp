// An exercise's folder, as it comes back.
#pragma once

#include "castmarch/check/task.hpp"
#include "castmarch/project.hpp"
#include "castmarch/rebuild.hpp"

// The text of stage.txt: the stage, and a checksum of each source as it was handed out.
std::string record_of(const StageFolder& stage, const Project& project);

// That of its stage.txt.
const StageFolder& stage_of_folder(const Course& course, const fs::path& folder);

struct HandIn {
    ChangedFiles files;  // the task's file or, if it is open-ended, all that were edited
    std::vector<std::string> ignored;  // other sources that were edited
    std::string task_file = {};        // where that is in the folder
    bool is_untouched = false;
};

// Refuses a folder that lacks the task's file, or was made for another function.
HandIn read_hand_in(const Course& course, const StageFolder& stage, const Task& task,
                    const fs::path& folder);
