#include "sim/io/scratch_folder.h"

#include "sim/io/system.h"

#include <random>

namespace acies {

ScratchFolder::ScratchFolder()
{
    const std::string start = "acies-scratch-";
    const Path parent = temporaryFolder();
    removeAbandoned(parent, start, {});
    // Until the new folder is locked, another program may delete it as abandoned, so retry if that happens.
    do {
        std::random_device random;
        m_path = parent / (start + std::to_string(std::uniform_int_distribution<std::uint64_t>()(random)));
        if (!createPrivateFolder(m_path)) {
            m_error = lastSystemError();
            return;
        }
        m_lock = FileHandle(m_path, FileHandle::Use::Folder);
        if (!m_lock && errno != ENOENT)
            m_error = lastSystemError();
    } while (!m_error && !(m_lock.tryLock() && m_lock.isAt(m_path)));
}

ScratchFolder::~ScratchFolder()
{
    if (!m_error)
        std::filesystem::remove_all(m_path, m_error);
}

bool ScratchFolder::isUsable(Diagnostics &diagnostics) const
{
    if (m_error)
        diagnostics.error({m_path.parent_path().string()}, Problem::CannotWrite, {m_error.message()});
    return !m_error;
}

} // namespace acies
