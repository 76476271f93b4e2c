//! Which sizes and rates make `rpicam-vid` use only the middle of a sensor.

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

/// Each camera's name, its uncropped mode for video, and then its other modes.
const CAMERAS: [(&str, SensorMode, &[SensorMode]); 2] = [
    (
        "Camera Module 2",
        mode((1640.0, 1232.0), 41.85, (3280.0, 2464.0)),
        &[
            mode((640.0, 480.0), 103.33, (1280.0, 960.0)),
            mode((1920.0, 1080.0), 47.57, (1920.0, 1080.0)),
            mode((3280.0, 2464.0), 21.19, (3280.0, 2464.0)),
        ],
    ),
    (
        "Camera Module 3",
        mode((2304.0, 1296.0), 56.03, (4608.0, 2592.0)),
        &[mode((1536.0, 864.0), 120.13, (3072.0, 1728.0)), mode((4608.0, 2592.0), 14.35, (4608.0, 2592.0))],
    ),
];

impl CameraSpec {
    /// A warning for each of the common ribbon cameras whose view these settings would crop.
    pub fn crop_warnings(&self) -> Vec<String> {
        if self.sensor_mode.is_some() || !matches!(self.source, Source::Auto | Source::Csi) {
            return Vec::new();
        }
        let (size, fps) = ((self.width as f32, self.height as f32), self.fps as f32);
        let warning = |(name, whole, others): &(&str, SensorMode, &[SensorMode])| {
            let cost = |mode: &SensorMode| mode.cost(size, fps);
            let chosen = others.iter().fold(whole, |best, mode| if cost(mode) < cost(best) { mode } else { best });
            let share = |mode: &SensorMode| mode.short_side(size) / whole.view.1;
            let remedy = match whole.size {
                _ if share(whole) < WHOLE => "Choose a squarer size".into(),
                _ if fps > whole.most_fps => format!("Set fps to {} or less", whole.most_fps.floor()),
                (width, height) => format!("Set sensor_mode = \"{width}:{height}\""),
            };
            (share(chosen) < WHOLE).then(|| {
                let (asked, percent) =
                    (format!("{}x{} at {fps} frames a second", size.0, size.1), 100.0 * share(chosen));
                format!("On a {name}, {asked} crops the view to {percent:.0}%. {remedy}.")
            })
        };
        CAMERAS.iter().filter_map(warning).collect()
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
