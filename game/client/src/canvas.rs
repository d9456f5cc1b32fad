//! Everything is drawn at 640 by 360, and then scaled to the window.

use macroquad::prelude::*;

pub const SIZE: Vec2 = vec2(640.0, 360.0);

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 pixel;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    pixel = texcoord * vec2(640, 360);
}";

/// Each pixel stays a flat square and only its border is blended, so at an uneven scale the pixels
/// are neither blurred nor of different widths.
const FRAGMENT: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
uniform float scale;
varying vec2 pixel;
void main() {
    vec2 seam = floor(pixel + 0.5);
    vec2 sharp = seam + clamp((pixel - seam) * scale, -0.5, 0.5);
    gl_FragColor = vec4(texture2D(Texture, sharp / vec2(640, 360)).rgb, 1);
}";

pub struct Canvas {
    pub target: RenderTarget,
    /// Where the world is drawn first, when it is to be magnified.
    pub close_up: RenderTarget,
    sharp: Material,
}

impl Canvas {
    /// Needs the window to be open.
    pub fn new() -> Self {
        // Any sample count above 0 would need WebGL 2.
        let plain = || RenderTargetParams { sample_count: 0, depth: false };
        let [target, close_up] =
            [(); 2].map(|()| render_target_ex(SIZE.x as u32, SIZE.y as u32, plain()));
        close_up.texture.set_filter(FilterMode::Nearest);
        let params = MaterialParams {
            uniforms: vec![UniformDesc::new("scale", UniformType::Float1)],
            ..Default::default()
        };
        let sharp =
            load_material(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, params);
        Self { target, close_up, sharp: sharp.expect("the shader is valid") }
    }

    /// Sends what is drawn next to the canvas, in its own pixels.
    pub fn begin(&self) {
        let camera = Camera2D::from_display_rect(Rect::new(0.0, 0.0, SIZE.x, SIZE.y));
        set_camera(&Camera2D { render_target: Some(self.target.clone()), ..camera });
    }

    /// Stretches `size` pixels of [`Self::close_up`], from the corner of `area`, over that area.
    pub fn magnify(&self, size: Vec2, area: Rect) {
        // A render target's rows are stored from the bottom up.
        let source = Some(Rect::new(area.x, SIZE.y - size.y, size.x, size.y));
        let params = DrawTextureParams {
            source,
            dest_size: Some(area.size()),
            flip_y: true,
            ..Default::default()
        };
        draw_texture_ex(&self.close_up.texture, area.x, area.y, WHITE, params);
    }

    pub fn show(&self) {
        set_default_camera();
        let area = area_in_window();
        let scale = area.w / SIZE.x * screen_dpi_scale();
        let is_even = scale.fract() == 0.0;
        self.target.texture.set_filter(if is_even {
            FilterMode::Nearest
        } else {
            FilterMode::Linear
        });
        // Also at an even scale: blending would darken wherever something see-through was drawn.
        self.sharp.set_uniform("scale", scale.max(1.0));
        gl_use_material(&self.sharp);
        let params =
            DrawTextureParams { dest_size: Some(area.size()), flip_y: true, ..Default::default() };
        draw_texture_ex(&self.target.texture, area.x, area.y, WHITE, params);
        gl_use_default_material();
    }
}

/// The place on the canvas of one of the window's own pixels.
pub fn from_window(x: f32, y: f32) -> Vec2 {
    let area = area_in_window();
    (vec2(x, y) / screen_dpi_scale() - area.point()) / area.size() * SIZE
}

fn area_in_window() -> Rect {
    let window = vec2(screen_width(), screen_height());
    let size = SIZE * (window / SIZE).min_element();
    let corner = ((window - size) / 2.0).floor();
    Rect::new(corner.x, corner.y, size.x, size.y)
}
