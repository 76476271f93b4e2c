//! Keeping `rpicam-vid` from using only the middle of a sensor, as it would for some sizes and rates.

use std::path::Path;

use super::{CameraSpec, Source};

/// A square puzzle has to fit the view's short side. Below this share of the sensor's, it shows.
const WHOLE: f32 = 0.9;

/// A sensor's mode, as `rpicam-vid --list-cameras` gives it.
struct SensorMode {
    size: (f32, f32),
    most_fps: f32,
    /// The part of the sensor that it sees, in pixels.
    view: (f32, f32),
}

const fn mode(size: (f32, f32), most_fps: f32, view: (f32, f32)) -> SensorMode {
    SensorMode { size, most_fps, view }
}

struct Sensor {
    camera: &'static str,
    /// How the kernel's name for it begins.
    driver: &'static str,
    /// Its uncropped mode for video.
    whole: SensorMode,
    others: &'static [SensorMode],
}

const SENSORS: [Sensor; 3] = [
    Sensor {
        camera: "Camera Module 2",
        driver: "imx219",
        whole: mode((1640.0, 1232.0), 41.85, (3280.0, 2464.0)),
        others: &[
            mode((640.0, 480.0), 103.33, (1280.0, 960.0)),
            mode((1920.0, 1080.0), 47.57, (1920.0, 1080.0)),
            mode((3280.0, 2464.0), 21.19, (3280.0, 2464.0)),
        ],
    },
    Sensor {
        camera: "Camera Module 3",
        driver: "imx708",
        whole: mode((2304.0, 1296.0), 56.03, (4608.0, 2592.0)),
        others: &[mode((1536.0, 864.0), 120.13, (3072.0, 1728.0)), mode((4608.0, 2592.0), 14.35, (4608.0, 2592.0))],
    },
    Sensor {
        camera: "High Quality Camera",
        driver: "imx477",
        whole: mode((2028.0, 1520.0), 40.01, (4056.0, 3040.0)),
        others: &[
            mode((1332.0, 990.0), 120.05, (2664.0, 1980.0)),
            mode((2028.0, 1080.0), 50.03, (4056.0, 2160.0)),
            mode((4056.0, 3040.0), 10.0, (4056.0, 3040.0)),
        ],
    },
];

/// The known sensors that are fitted, under this sysfs root.
fn fitted(sysfs: &Path) -> Vec<&'static Sensor> {
    let nodes = sysfs.join("class/video4linux").read_dir().into_iter().flatten().flatten();
    let names: Vec<_> = nodes.filter_map(|node| std::fs::read_to_string(node.path().join("name")).ok()).collect();
    SENSORS.iter().filter(|sensor| names.iter().any(|name| name.starts_with(sensor.driver))).collect()
}

impl CameraSpec {
    /// What to give `rpicam-vid --mode`: the owner's choice, or else the fitted sensor's uncropped mode where the
    /// program would choose a cropped one.
    pub fn mode_to_ask_for(&self, sysfs: &Path) -> Option<String> {
        self.sensor_mode.clone().or_else(|| {
            // With two kinds of sensor, it is not known which the program takes.
            let [sensor] = fitted(sysfs)[..] else { return None };
            let (width, height) = sensor.whole.size;
            self.needs_whole_mode(sensor).then(|| format!("{width}:{height}"))
        })
    }

    /// A warning for each fitted ribbon camera whose view these settings crop even so.
    pub fn crop_warnings(&self, sysfs: &Path) -> Vec<String> {
        if self.sensor_mode.is_some() || !matches!(self.source, Source::Auto | Source::Csi) {
            return Vec::new();
        }
        let is_asked = self.mode_to_ask_for(sysfs).is_some();
        let warning = |sensor: &Sensor| {
            let Sensor { camera, whole, .. } = sensor;
            let share = self.share(if is_asked { whole } else { self.programs_choice(sensor) }, sensor);
            let remedy = match whole.size {
                _ if self.share(whole, sensor) < WHOLE => "Choose a squarer size".into(),
                _ if self.fps as f32 > whole.most_fps => format!("Set fps to {} or less", whole.most_fps.floor()),
                (width, height) => format!("Set sensor_mode = \"{width}:{height}\""),
            };
            let asked = format!("{}x{} at {} frames a second", self.width, self.height, self.fps);
            (share < WHOLE)
                .then(|| format!("On a {camera}, {asked} crops the view to {:.0}%. {remedy}.", 100.0 * share))
        };
        fitted(sysfs).into_iter().filter_map(warning).collect()
    }

    fn needs_whole_mode(&self, sensor: &Sensor) -> bool {
        self.programs_choice(sensor).view != sensor.whole.view && self.fps as f32 <= sensor.whole.most_fps
    }

    fn programs_choice<'a>(&self, sensor: &'a Sensor) -> &'a SensorMode {
        let cost = |mode: &SensorMode| mode.cost((self.width as f32, self.height as f32), self.fps as f32);
        sensor.others.iter().fold(&sensor.whole, |best, mode| if cost(mode) < cost(best) { mode } else { best })
    }

    /// How much of the sensor's short side the picture shows in this mode, from 0 to 1.
    fn share(&self, mode: &SensorMode, sensor: &Sensor) -> f32 {
        mode.short_side((self.width as f32, self.height as f32)) / sensor.whole.view.1
    }
}

impl SensorMode {
    /// `rpicam-vid` takes the cheapest mode by these weights. It would far rather shrink a picture than enlarge it.
    fn cost(&self, (width, height): (f32, f32), fps: f32) -> f32 {
        let miss =
            |wanted: f32, given: f32| if given > wanted { (given - wanted) / 4.0 } else { (wanted - given) * 2.0 };
        let shape = miss(width / height, self.size.0 / self.size.1);
        miss(width, self.size.0) + miss(height, self.size.1) + 1500.0 * shape + 2000.0 * (fps - self.most_fps).max(0.0)
    }

    /// The short side of its view, once that is trimmed to the shape of a picture.
    fn short_side(&self, (width, height): (f32, f32)) -> f32 {
        width.min(height) * (self.view.0 / width).min(self.view.1 / height)
    }
}
