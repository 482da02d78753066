#include "core/save/profile.hpp"

#include "core/save/replace_file.hpp"
#include "core/text/messages.hpp"

namespace signalfire {
namespace fs = std::filesystem;
namespace {

void write_document(const Saved& saved, std::string& json) {
    json.clear();
    SaveWriter out(json);
    out.open('{');
    out.key("format");
    out.integer(saved.place.format);
    out.key("saved");
    saved.write(out);
    out.close('}');
    json += '\n';
}

const SavedValue& member(const SavedValue& document, const std::string& key) {
    const auto found = std::ranges::find(document.members(), key, &SavedValue::key);
    if (found == document.members().end()) {
        throw InputError("'" + key + "' is missing");
    }
    return *found;
}

bool is_absent(const fs::path& path) {
    std::error_code error;
    return fs::status(path, error).type() == fs::file_type::not_found;
}

} // namespace

Profile::Profile(bool standard_rules, Folders folders)
    : standard_rules_(standard_rules), folders_(std::move(folders)) {}

void Profile::add(Saved saved) {
    for (const File& other : files_) {
        if (other.saved.place.name == saved.place.name && other.saved.place.folder == saved.place.folder) {
            throw ModuleError("two saved values are named '" + saved.place.name + "'");
        }
    }
    File& file = files_.emplace_back(File{std::move(saved)});
    if (const auto folder = folders_(file.saved.place.folder)) {
        file.path = *folder / (file.saved.place.name + ".json");
        inspect(file, true);
    }
    write_document(file.saved, file.kept);
}

void Profile::save() {
    for (File& file : files_) {
        write_document(file.saved, latest_);
        if (latest_ == file.kept || file.left_alone) {
            continue;
        }
        if (!file.path) {
            leave_alone(file, "has no home folder to go in");
            continue;
        }
        // An editor or another release may have been at the file since it was loaded.
        inspect(file, false);
        if (!file.left_alone) {
            write(file);
        }
    }
}

void Profile::inspect(File& file, bool adopt) {
    if (is_absent(*file.path)) {
        return;
    }
    std::string json;
    try {
        json = read_file(*file.path, largest_save);
    } catch (const InputError& error) {
        const std::string cause = std::string(error.what()).substr(file.path->string().size());
        leave_alone(file, "cannot be read" + cause);
        return;
    }
    try {
        const SavedValue document = SavedValue::parse(json);
        if (member(document, "format").integer(1, INT64_MAX) > file.saved.place.format) {
            leave_alone(file, "is from a newer Signalfire, and is left as it is");
        } else {
            file.saved.read(member(document, "saved"), adopt);
        }
    } catch (const InputError& error) {
        set_aside(file, error.what());
    }
}

void Profile::set_aside(File& file, std::string_view damage) {
    fs::path aside = file.path->string() + ".damaged";
    std::error_code error;
    for (int number = 2; exists(fs::symlink_status(aside, error)); ++number) {
        aside = file.path->string() + ".damaged-" + std::to_string(number);
    }
    fs::rename(*file.path, aside, error);
    if (error) {
        leave_alone(file, "is damaged (" + std::string(damage) + ")");
    } else {
        report(file, "is damaged, and has been set aside as " + aside.filename().string() + " (" + std::string(damage) +
                         ").");
    }
}

void Profile::leave_alone(File& file, std::string_view why) {
    file.left_alone = true;
    report(file, std::string(why) + ". Changes will last only until you quit.");
}

void Profile::write(File& file) {
    const std::error_code error =
        latest_.size() > largest_save ? make_error_code(std::errc::file_too_large) : replace_file(*file.path, latest_);
    if (!error) {
        file.kept = latest_;
    } else if (!file.failing) {
        report(file, "cannot be saved: " + error.message() + ". The game will keep trying.");
    }
    file.failing = static_cast<bool>(error);
}

void Profile::report(const File& file, const std::string& trouble) {
    const std::string name = file.saved.place.name + ".json";
    tell_user((file.path ? file.path->string() : name) + " " + trouble);
    troubles_.push_back(name + " " + trouble);
}

} // namespace signalfire
