#pragma once

#include <glad/gl.h>

#include "platform/graphics_error.h"
#include <utility>

namespace sinew {

// Owns one OpenGL name. It must not outlive its context.
template <auto& Generate, auto& Delete>
class GlObject {
public:
    GlObject() { Generate(1, &name); }
    ~GlObject() { Delete(1, &name); }
    GlObject(GlObject&& other) noexcept : name(std::exchange(other.name, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name, other.name);
        return *this;
    }

    operator GLuint() const { return name; }

private:
    GLuint name = 0;
};

using GlBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;
using GlSampler = GlObject<glGenSamplers, glDeleteSamplers>;
using GlTexture = GlObject<glGenTextures, glDeleteTextures>;
using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

// Each sampler of the shaders keeps one texture unit.
enum TextureUnit { ColourUnit, ShadowUnit, NoiseUnit, BindingUnit, EmissiveUnit, ShadeUnit, NormalUnit, SurfaceUnit };

inline void bindTexture(TextureUnit unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

template <class List>
void fillBuffer(GLenum target, GLuint buffer, const List& items, GLenum usage) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(items[0])), items.data(), usage);
}

inline const void* bufferOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): as OpenGL asks.
}

// Points a vertex attribute at a vector in each `Item` of the bound buffer. With a divisor of 1 it goes by instance.
template <class Item, class Vector>
void describeAttribute(GLuint location, Vector Item::*member, GLuint divisor = 0) {
    const Item item{};
    const auto offset = reinterpret_cast<const char*>(&(item.*member)) - reinterpret_cast<const char*>(&item);
    const void* place = bufferOffset(offset);
    glEnableVertexAttribArray(location);
    glVertexAttribDivisor(location, divisor);
    if constexpr (std::is_integral_v<typename Vector::value_type>)
        glVertexAttribIPointer(location, Vector::length(), GL_UNSIGNED_INT, sizeof(Item), place);
    else
        glVertexAttribPointer(location, Vector::length(), GL_FLOAT, GL_FALSE, sizeof(Item), place);
}

} // namespace sinew
