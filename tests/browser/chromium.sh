#!/bin/sh
# Unpacks Debian's Chromium, with whatever libraries and fonts this machine lacks, into the folder given.
# It needs no root, and changes nothing outside that folder.
set -eu
if ! command -v apt-get > /dev/null; then
    echo "Install Chromium, or set WORKBENCH_TEST_CHROMIUM to its path." >&2
    exit 1
fi
mkdir -p "$1/apt/lists/partial" "$1/apt/archives/partial"
cd "$1"

apt() {
    apt-get -qq -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o Debug::NoLocking=true \
        -o APT::Sandbox::User="$(id -un)" "$@"
}
# One unreachable source needn't matter. If it does, the next step says so.
apt update || true
apt install --download-only --reinstall --no-install-recommends chromium chromium-common fonts-dejavu-core
for package in apt/archives/*.deb; do
    dpkg-deb --extract "$package" root
done
rm -r apt

cat > fonts.conf <<'END'
<fontconfig>
  <dir prefix="relative">root/usr/share/fonts</dir>
  <cachedir prefix="relative">font-cache</cachedir>
</fontconfig>
END
cat > chromium.new <<'END'
#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
for folder in "$here"/root/lib/*-linux-* "$here"/root/usr/lib/*-linux-* "$here"/root/usr/lib/*-linux-*/pulseaudio; do
    LD_LIBRARY_PATH="$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
export LD_LIBRARY_PATH FONTCONFIG_FILE="$here/fonts.conf"
exec "$here/root/usr/lib/chromium/chromium" "$@"
END
chmod +x chromium.new
mv chromium.new chromium
