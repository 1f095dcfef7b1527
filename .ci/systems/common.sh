# shellcheck shell=bash
# What the trials on other systems share. Everything that they download or build stays in build/systems.
root=$(dirname "$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")")
work=$root/build/systems
mkdir -p "$work"

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u | tail -n 1
}

# Usage: private_apt SOURCES_LINE ARGUMENTS...
# Runs apt-get with lists of its own, so that this system's apt is left as it is.
private_apt() {
    local state
    state=$work/apt/$(md5sum <<<"$1" | cut -c-8)
    local options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o APT::Sandbox::User="$(id -un)")
    if [[ ! -e $state/updated ]]; then
        mkdir -p "$state/lists/partial"
        echo "$1" >"$state/sources.list"
        apt-get "${options[@]}" update
        touch "$state/updated"
    fi
    apt-get "${options[@]}" "${@:2}"
}

# Unpacks each of these source packages of Debian 12 into $work/sources/NAME.
fetch_sources() {
    local name folder
    for name in "$@"; do
        [[ ! -d $work/sources/$name ]] || continue
        folder=$work/sources/$name-download
        mkdir -p "$folder"
        (cd "$folder" && private_apt "deb-src $(debian_mirror) bookworm main" source --download-only "$name")
        dpkg-source --no-check -x "$folder"/*.dsc "$folder/unpacked" >/dev/null
        mv "$folder/unpacked" "$work/sources/$name"
        rm -r "$folder"
    done
}

# Usage: install_library SOURCE PREFIX CMAKE_ARGUMENTS...
# Builds a static library from a folder under $work/sources, unless PREFIX already has it.
install_library() {
    local folder=$2/build/${1%%/*}
    [[ ! -e $folder/install_manifest.txt ]] || return 0
    fetch_sources "${1%%/*}"
    cmake -S "$work/sources/$1" -B "$folder" -G Ninja -Wno-dev -Wno-deprecated --no-warn-unused-cli \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$2" -DCMAKE_PREFIX_PATH="$2" -DCMAKE_INSTALL_LIBDIR=lib \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_POLICY_VERSION_MINIMUM=3.5 "${@:3}" >/dev/null
    cmake --build "$folder" --target install >/dev/null
}

install_box2d() { install_library box2d "$@" -DBOX2D_BUILD_TESTBED=OFF -DBOX2D_BUILD_UNIT_TESTS=OFF; }

# Usage: test_core NAME CMAKE_ARGUMENTS...
# Builds the core alone in $work/NAME, and runs its Qt-free test.
test_core() {
    cmake -S "$root" -B "$work/$1" -G Ninja --log-level=WARNING -DACIES_CORE_ONLY=ON \
        -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DCMAKE_CXX_FLAGS_RELEASE=-O2 "${@:2}"
    cmake --build "$work/$1" --parallel "$(nproc)"
    ctest --test-dir "$work/$1" --verbose --no-tests=error
}

# Usage: fresh_root VERSION FOLDER
# Makes FOLDER a copy of the smallest Debian 12 or 13 that debootstrap installs.
fresh_root() {
    local -A suites=([12]=bookworm [13]=trixie)
    local bare=$work/debian-$1-bare
    if [[ ! -d $bare ]]; then
        rm -rf "$bare.part"
        debootstrap --variant=minbase "${suites[$1]}" "$bare.part" "$(debian_mirror)" >/dev/null
        mv "$bare.part" "$bare"
    fi
    rm -rf --one-file-system "$2"
    cp -a "$bare" "$2"
    cp /etc/resolv.conf /etc/hosts "$2/etc"
}

# Usage: inside FOLDER COMMAND...
# Runs a command in a root. Its mounts and processes are private, and end with it.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare --mount --pid --fork --kill-child sh -c \
        'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && chroot "$0" "$@"' \
        "$1" env -i HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin "${@:2}"
}

# Usage: fight_and_draw ROOT PROGRAMS_FOLDER
# As an ordinary user, fights a battle and leaves its picture in the root's /tmp/battle.png.
fight_and_draw() {
    local as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups env --chdir=/tmp HOME=/tmp)
    inside "$1" "${as_user[@]}" "$2/acies-cli" simulate shipped:/battles/first.battle.yaml -o first.replay
    inside "$1" "${as_user[@]}" "$2/acies-cli" rulebook -o rules.pdf
    inside "$1" "${as_user[@]}" "$2/acies" first.replay --at 600 --screenshot battle.png
    [[ $(file -b "$1/tmp/battle.png" "$1/tmp/rules.pdf") == PNG*PDF* ]]
}
