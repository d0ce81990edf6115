// Unlit and with no depth test, so that the editor layers pictures exactly as the game does.
(
    name: "PicturePreview",
    resources: [
        (name: "page", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: Some(BlendParameters(
                    func: BlendFunc(
                        sfactor: SrcAlpha,
                        dfactor: OneMinusSrcAlpha,
                        alpha_sfactor: One,
                        alpha_dfactor: OneMinusSrcAlpha,
                    ),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout (location = 0) in vec3 vertexPosition;
                layout (location = 1) in vec2 vertexTexCoord;
                layout (location = 2) in vec4 vertexColor;
                out vec2 texCoord;
                out vec4 color;

                void main() {
                    texCoord = vertexTexCoord;
                    color = vertexColor;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 color;
                out vec4 fragColor;

                // The inverse of the camera's tone curve, which would wash the colours out.
                float beforeToneCurve(float y) {
                    float a = 2.51 - 2.43 * y;
                    float b = 0.03 - 0.59 * y;
                    return (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a);
                }

                void main() {
                    vec4 wanted = S_SRGBToLinear(color * texture(page, texCoord, -0.5));
                    // The curve gives 0.8 for white, and anything brighter would bloom.
                    wanted.rgb *= 0.8;
                    float luminance = max(dot(wanted.rgb, vec3(0.2126, 0.7152, 0.0722)), 1e-4);
                    fragColor = vec4(wanted.rgb * beforeToneCurve(luminance) / luminance, wanted.a);
                }
            "#,
        ),
    ],
)
