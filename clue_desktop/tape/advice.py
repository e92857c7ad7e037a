"""How to get what the program needs, on each kind of computer."""

import shutil
import sys

LIBVLC = {
    "apt": "sudo apt install libvlc5 vlc-plugin-base",
    "dnf": "sudo dnf install vlc-libs vlc-plugins-base vlc-plugins-video-out vlc-plugin-ffmpeg",
    "pacman": "sudo pacman -S libvlc vlc-plugins-all",
    "Windows": "winget install VideoLAN.VLC, or 64-bit VLC from videolan.org",
    "macOS": "brew install --cask vlc, or VLC from videolan.org, in Applications",
}
QT_LIBRARIES = {
    "apt": "sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3"
    " libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0",
    "dnf": "sudo dnf install libglvnd-egl libglvnd-glx glib2 fontconfig dbus-libs"
    " libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms",
    "pacman": "sudo pacman -S libglvnd glib2 fontconfig dbus"
    " libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms",
    "Windows": "winget install Microsoft.VCRedist.2015+.x64, then uv sync --reinstall",
    "macOS": "uv sync --reinstall (Qt needs macOS 13 or later)",
}


def this_system() -> str | None:
    """This computer's key in the tables above, if it has one."""
    named = {"win32": "Windows", "darwin": "macOS"}.get(sys.platform)
    return named or next((tool for tool in ("apt", "dnf", "pacman") if shutil.which(tool)), None)
