# shellcheck shell=bash
# Installs the Debian packages that are missing, after saying which.

# Debian 12 has Boost 1.74 by default, whose Regex is not yet header-only. Later releases need no version.
boost_package() {
    if grep -q '^12\.' /etc/debian_version; then echo libboost1.81-dev; else echo libboost-dev; fi
}

# Node.js from elsewhere will do, and Debian's npm would conflict with it.
has_node() {
    command -v npm >/dev/null && node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 1818 ? 1 : 0)' 2>/dev/null
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
    local package missing=()
    for package in "$@"; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1)" != installed ]; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "These Debian packages will be installed: ${missing[*]}" >&2
    if [[ ${missing[*]} == *:i386* ]]; then
        echo "The i386 architecture will be enabled for them." >&2
        as_root dpkg --add-architecture i386
    fi
    # Standard input may be meant for the chat that follows.
    as_root apt-get update -qq </dev/null >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}
