// Reads what is in a mod's folder.
#pragma once

#include "sim/formats/file_kind.h"

namespace acies {

struct ModFile {
    Path path;
    std::string text; ///< The file's text after `tidyYaml`.
    Node root;
};

/// Reads the config files of a mod. A mod is one file, or a folder with its subfolders. Files of other kinds in the
/// folder are skipped.
std::vector<ModFile> readModFiles(const Path &mod, Diagnostics &diagnostics);
Node readMod(const Path &mod, Diagnostics &diagnostics);

/// Lists the SVG files in the mod's folder `pictures`.
std::vector<Path> pictureFilesOf(const Path &mod);
/// Returns a mod's tree that adds each of those files as a picture.
Node readPictureFiles(const Path &mod, Diagnostics &diagnostics);

/// Lists the files of one kind, such as battles, that the mods' folders carry.
std::vector<Path> filesCarriedBy(const std::vector<Path> &mods, const FileKind &kind);

} // namespace acies
