#include "llvmpipe.hpp"

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

#include <cstdlib>

#include "bench.hpp"
#include "geometry/vertex_normals.hpp"
#include "io/bad_input.hpp"

namespace {

// An OpenGL context of its own for each scene, which frees all that the scene made.
struct Context {
    EGLDisplay display;

    explicit Context(ivec2 size) {
        setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
        display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        const std::array<EGLint, 5> version = {EGL_CONTEXT_MAJOR_VERSION, 4,
                                               EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
        eglInitialize(display, nullptr, nullptr);
        eglBindAPI(EGL_OPENGL_API);
        EGLContext context = eglCreateContext(display, nullptr, nullptr, version.data());
        if (!context || !eglMakeCurrent(display, nullptr, nullptr, context) ||
            !std::string(reinterpret_cast<const char*>(glGetString(GL_RENDERER)))
                 .starts_with("llvmpipe")) {
            throw BadInput("Mesa's llvmpipe is not available through EGL");
        }
        GLuint name = 0;
        glCreateFramebuffers(1, &name);
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        for (const auto& [format, role] : {std::pair(GL_RGBA8, GL_COLOR_ATTACHMENT0),
                                           {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT}}) {
            glCreateRenderbuffers(1, &name);
            glNamedRenderbufferStorage(name, format, size.x, size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, name);
        }
        glViewport(0, 0, size.x, size.y);
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        glClearDepth(0);
        glEnable(GL_DEPTH_TEST);
    }
    ~Context() {
        eglMakeCurrent(display, nullptr, nullptr, nullptr);
        eglTerminate(display);
    }
};

template <typename Item>
void upload(GLenum kind, const std::vector<Item>& items) {
    GLuint name = 0;
    glCreateBuffers(1, &name);
    glBindBuffer(kind, name);
    glBufferData(kind, items.size() * sizeof(Item), items.data(), GL_STATIC_DRAW);
}

template <typename Vector>
void attribute(int place, const std::vector<Vector>& values) {
    if (values.empty()) return;
    upload(GL_ARRAY_BUFFER, values);
    glVertexAttribPointer(place, Vector::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(place);
}

GLuint new_vertex_array() {
    GLuint name = 0;
    glCreateVertexArrays(1, &name);
    glBindVertexArray(name);
    return name;
}

// Flat shading is done the cheapest way that OpenGL has: lit once, at one vertex of each triangle.
GLuint new_program(const Part& part, const mat4& to_clip, const Light& light, bool with_sun) {
    const std::string head =
        "#version 450\nlayout(location=0) uniform mat4 to_clip; layout(location=1) uniform vec3 "
        "toward;"
        "layout(location=2) uniform vec3 sun; layout(location=3) uniform vec3 ambient;"
        "vec3 light(vec3 n) { return sun * max(dot(n, toward), 0.0) + ambient * (0.8 + 0.2 * n.y); "
        "}"
        "layout(binding=0) uniform sampler2D picture;";
    const std::string inputs =
        "layout(location=0) in vec4 p; layout(location=1) in vec3 normal; layout(location=2) in "
        "vec2 uv; layout(location=3) in vec3 color; invariant gl_Position;";
    const std::string vertex = head + inputs +
                               (part.texture ? "out vec3 n; out vec2 t; void main() { gl_Position "
                                               "= to_clip * p; n = normal; t = uv; }"
                                             : "flat out vec3 c; void main() { gl_Position = "
                                               "to_clip * p; c = color * light(normal); }");
    const std::string fragment =
        head + "out vec4 result;" +
        (part.texture ? "in vec3 n; in vec2 t; void main() { result = vec4(texture(picture, t).rgb "
                        "* light(normalize(n)), 1); }"
                      : "flat in vec3 c; void main() { result = vec4(c, 1); }");
    const GLuint program = glCreateProgram();
    for (const auto& [kind, source] :
         {std::pair(GL_VERTEX_SHADER, vertex.c_str()), {GL_FRAGMENT_SHADER, fragment.c_str()}}) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    const vec3 sun = with_sun ? light.sun : vec3(0);
    glUniformMatrix4fv(0, 1, GL_FALSE, &to_clip[0].x);
    glUniform3fv(1, 1, &light.toward.x);
    glUniform3fv(2, 1, &sun.x);
    glUniform3fv(3, 1, &light.ambient.x);
    return program;
}

void upload_part(const Part& part) {
    attribute(0, part.mesh.positions);
    attribute(1, part.normals.empty() ? vertex_normals(part.mesh) : part.normals);
    attribute(2, part.uvs);
    attribute(3, part.colors);
    if (part.colors.empty()) glVertexAttrib3fv(3, &part.color.x);
    upload(GL_ELEMENT_ARRAY_BUFFER, part.mesh.triangles);
    if (!part.texture) return;
    const Image& image = *part.texture;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, image.pixels.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    }
}

// Depth-fail, both faces in one pass. It leaves the stencil test passing only in the light.
void count_shadows(GLsizei vertices) {
    glColorMask(0, 0, 0, 0);
    glDepthMask(0);
    glDisable(GL_CULL_FACE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 0, 255);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_DECR_WRAP, GL_KEEP);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_INCR_WRAP, GL_KEEP);
    glDrawArrays(GL_TRIANGLES, 0, vertices);
    glColorMask(1, 1, 1, 1);
    glStencilFunc(GL_EQUAL, 0, 255);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

}  // namespace

PeerResult draw_with_llvmpipe(ivec2 size, const Viewpoint& view, const Part& part,
                              const Light& light, const std::vector<Blocker>& blockers) {
    const Context context(size);
    const GLuint in_sun = new_program(part, world_to_clip(view, size), light, true);
    const GLuint in_shade = new_program(part, world_to_clip(view, size), light, false);
    const GLuint surface = new_vertex_array();
    upload_part(part);
    std::vector<vec4> walls;
    for (const Blocker& blocker : blockers) {
        for_each_shadow_triangle(blocker, vec4(light.toward, 0), [&](vec4 a, vec4 b, vec4 c) {
            walls.insert(walls.end(), {a, b, c});
        });
    }
    const GLuint volumes = new_vertex_array();
    attribute(0, walls);

    const auto draw_surface = [&](GLuint program, GLenum depth_test) {
        glUseProgram(program);
        glEnable(GL_CULL_FACE);
        glDepthFunc(depth_test);
        glBindVertexArray(surface);
        glDrawElements(GL_TRIANGLES, 3 * part.mesh.triangles.size(), GL_UNSIGNED_INT, nullptr);
    };
    const double ms = median_ms([&] {
        glDepthMask(1);
        glDisable(GL_STENCIL_TEST);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        draw_surface(walls.empty() ? in_sun : in_shade, GL_GREATER);
        if (!walls.empty()) {
            glBindVertexArray(volumes);
            count_shadows(walls.size());
            draw_surface(in_sun, GL_EQUAL);
        }
        glFinish();
    });
    Image frame(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        glReadPixels(0, size.y - 1 - y, size.x, 1, GL_BGRA, GL_UNSIGNED_BYTE, &frame.at(0, y));
    }
    return {ms, frame};
}
