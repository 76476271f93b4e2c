//! How to install a program that is missing, on the system that this runs on.

/// The package managers whose commands are known, each with the names that its systems give themselves.
const MANAGERS: [(&str, &[&str]); 4] = [
    ("sudo apt install", &["debian", "ubuntu"]),
    ("brew install", &["macos"]),
    ("sudo dnf install", &["fedora"]),
    ("sudo pacman -S", &["arch"]),
];

/// What each of those managers calls a package. Homebrew's name is also the project's own.
const PACKAGES: [[&str; MANAGERS.len()]; 9] = [
    ["libavif-bin", "libavif", "libavif-tools", "libavif"],
    ["libheif-examples", "libheif", "libheif-tools", "libheif"],
    ["libheif-plugin-dav1d", "libheif", "libheif", "dav1d"],
    ["libheif-plugin-libde265", "libheif", "libheif-freeworld", "libde265"],
    ["libjpeg-turbo-progs", "jpeg-turbo", "libjpeg-turbo-utils", "libjpeg-turbo"],
    ["libtiff-tools", "libtiff", "libtiff-tools", "libtiff"],
    ["poppler-utils", "poppler", "poppler-utils", "poppler"],
    ["tesseract-ocr", "tesseract", "tesseract", "tesseract"],
    ["tesseract-ocr-eng", "tesseract", "tesseract-langpack-eng", "tesseract-data-eng"],
];

/// What to do to get the software that Debian calls `package`, such as "run `brew install poppler`".
pub fn how_to_install(package: &str) -> String {
    advice(package, std::env::consts::OS, &std::fs::read_to_string("/etc/os-release").unwrap_or_default())
}

fn advice(package: &str, os: &str, os_release: &str) -> String {
    let lists = os_release.lines().filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")));
    let system: Vec<_> = lists.flat_map(|list| list.split([' ', '"', '\''])).chain([os]).collect();
    let names = PACKAGES.into_iter().find(|names| names[0] == package).unwrap_or([package; MANAGERS.len()]);
    let mut commands = MANAGERS.into_iter().zip(names);
    match commands.find(|((_, systems), _)| systems.iter().any(|name| system.contains(name))) {
        Some(((command, _), name)) => format!("run `{command} {name}`"),
        None => format!("install {} (Debian's {package}) and put it on the PATH", names[1]),
    }
}

#[cfg(test)]
mod tests {
    use super::advice;

    #[test]
    fn each_system_is_given_its_own_command() {
        for (os, release, expected) in [
            ("linux", "NAME=Debian\nID=debian\n", "run `sudo apt install libheif-examples`"),
            ("linux", "ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n", "run `sudo apt install libheif-examples`"),
            ("linux", "ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n", "run `sudo dnf install libheif-tools`"),
            ("linux", "ID=manjaro\nID_LIKE=arch\n", "run `sudo pacman -S libheif`"),
            ("macos", "", "run `brew install libheif`"),
            ("linux", "ID=alpine\n", "install libheif (Debian's libheif-examples) and put it on the PATH"),
            ("windows", "", "install libheif (Debian's libheif-examples) and put it on the PATH"),
        ] {
            assert_eq!(advice("libheif-examples", os, release), expected);
        }
    }
}
