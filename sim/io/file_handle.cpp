// The parts of FileHandle that are the same on every system.
#include "sim/io/file_handle.h"

#include "sim/io/system.h"

#include <algorithm>

#include <unistd.h>

namespace acies {

FileHandle &FileHandle::operator=(FileHandle &&other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

FileHandle::~FileHandle()
{
    const int reason = errno;
    if (m_descriptor >= 0)
        close(m_descriptor);
    errno = reason;
}

bool FileHandle::isAt(const Path &path) const { return leadsTo(path, m_descriptor); }

bool writeAll(int descriptor, std::string_view bytes)
{
    constexpr std::size_t mostAtOnce = 1 << 30;
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), std::min(bytes.size(), mostAtOnce));
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

void removeAbandoned(const Path &folder, std::string_view start, std::string_view ending)
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(start) || !name.ends_with(ending))
            continue;
        if (const FileHandle claimed = FileHandle::claimIfAbandoned(entry->path()))
            std::filesystem::remove_all(entry->path(), error);
    }
}

} // namespace acies
