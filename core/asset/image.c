#include "asset/image.h"

#include <stb/stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"

static bool has_signature(const File *file, size_t offset, const char *signature) {
    size_t length = strlen(signature);
    return file->size >= offset + length && !memcmp(file->bytes + offset, signature, length);
}

// The format in which a host supplies an image that it has decoded. RGBA samples follow the header,
// top row first: 8-bit or 16-bit integers, or floats of linear light. All is little-endian.
typedef struct {
    char magic[8];
    int32_t width;
    int32_t height;
    int32_t sample_size;
} ConvertedHeader;

bool image_is_converted(const File *file) {
    return has_signature(file, 0, "PONDIMAG") && file->size >= sizeof(ConvertedHeader);
}

bool image_needs_conversion(const File *file) {
    static const char *const SIGNATURES[] = {"8BPS", "II*", "v/1\x01", "%YAML"};
    for (int i = 0; i < COUNT_OF(SIGNATURES); i++) {
        if (has_signature(file, 0, SIGNATURES[i])) {
            return true;
        }
    }
    bool is_big_endian_tiff = has_signature(file, 0, "MM") && has_signature(file, 3, "*");
    return is_big_endian_tiff || string_ends_with_ignore_case(file->name, ".cubemap") ||
           string_ends_with_ignore_case(file->name, ".asset");
}

// Returns the name of the file's format if it is a known one that stb_image does not decode.
static const char *find_unsupported_format(const File *file) {
    static const struct {
        size_t offset;
        const char *signature;
        const char *name;
    } FORMATS[] = {
        {8, "WEBP", "WebP"},
        {4, "ftyp", "AVIF/HEIF"},
        {0, "DDS ", "DDS"},
    };
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        if (has_signature(file, FORMATS[i].offset, FORMATS[i].signature)) {
            return FORMATS[i].name;
        }
    }
    return nullptr;
}

// Always returns false.
static bool report_unreadable(const File *file, Diagnostics *errors) {
    const SourcePos none = {};
    const char *format = find_unsupported_format(file);
    if (format) {
        report_error(errors, none, "bad-image", "\"%s\" is in the unsupported format %s",
                     file->name, format);
    } else if (has_signature(file, 0, "BM")) {
        report_error(errors, none, "bad-image", "\"%s\" is corrupt, or a compressed BMP",
                     file->name);
    } else if (has_signature(file, 0, "version https://git-lfs")) {
        report_error(errors, none, "bad-image", "\"%s\" is a Git LFS pointer, not the image itself",
                     file->name);
        return false;
    } else {
        report_error(errors, none, "bad-image", "\"%s\" is corrupt, or not an image", file->name);
    }
    report_note(errors, none, "use a PNG, JPEG, TGA, TIFF, PSD, EXR, HDR, BMP or GIF file");
    return false;
}

// Leaves the size at 0 if the file is malformed.
static Image read_converted_header(const File *file) {
    ConvertedHeader header;
    memcpy(&header, file->bytes, sizeof header);
    double size = 4.0 * header.width * header.height * header.sample_size;
    bool is_valid = header.sample_size == 1 || header.sample_size == 2 || header.sample_size == 4;
    if (!is_valid || size != (double)(file->size - sizeof header)) {
        return (Image){};
    }
    return (Image){header.width, header.height, header.sample_size > 1, header.sample_size == 4};
}

static Image read_stb_header(const File *file) {
    Image image = {};
    int channels;
    int size = (int)file->size;
    if (!stbi_info_from_memory(file->bytes, size, &image.width, &image.height, &channels)) {
        return (Image){};
    }
    image.is_hdr = stbi_is_hdr_from_memory(file->bytes, size);
    image.is_float = image.is_hdr || stbi_is_16_bit_from_memory(file->bytes, size);
    return image;
}

bool image_read_header(const File *file, Image *image, Diagnostics *errors) {
    *image = image_is_converted(file) ? read_converted_header(file) : read_stb_header(file);
    // A BMP that is stored top row first states a negative height.
    if (image->height < 0 && image->height > INT32_MIN) {
        image->height = -image->height;
    }
    if (image->width <= 0 || image->height <= 0) {
        return report_unreadable(file, errors);
    }
    if (image->width > LIMIT_TEXTURE_SIZE || image->height > LIMIT_TEXTURE_SIZE) {
        report_error(errors, (SourcePos){}, "limit",
                     "\"%s\" is %d x %d, and the limit is %d on either side", file->name,
                     image->width, image->height, LIMIT_TEXTURE_SIZE);
        return false;
    }
    return true;
}

// Several of stb_image's decoders read zeros past the end of a file without failing, so the file is
// passed through callbacks, which detect the truncation.
typedef struct {
    const File *file;
    bool is_hdr;
    size_t offset;
    const char *buffer; // stb_image's read-ahead buffer; a short read into it is not truncation
    bool is_truncated;
} Stream;

static int read_stream(void *context, char *bytes, int size) {
    Stream *stream = context;
    size_t count = MIN((size_t)size, stream->file->size - stream->offset);
    memcpy(bytes, stream->file->bytes + stream->offset, count);
    stream->offset += count;
    stream->buffer = stream->buffer ? stream->buffer : bytes;
    stream->is_truncated |= count < (bytes == stream->buffer ? 1 : (size_t)size);
    if (stream->is_hdr && count == 0) {
        // Before version 2.28, the HDR decoder takes zeros for empty runs and never terminates.
        memset(bytes, 1, size);
        return size;
    }
    return (int)count;
}

static void skip_stream(void *context, int count) {
    Stream *stream = context;
    stream->offset += MIN((size_t)count, stream->file->size - stream->offset);
}

static int is_stream_at_end(void *context) {
    const Stream *stream = context;
    return stream->offset == stream->file->size;
}

static size_t count_samples(const Image *image) {
    return (size_t)4 * image->width * image->height;
}

static float *widen_16_bit_samples(const uint16_t *samples, size_t count) {
    float *floats = memory_alloc(count, sizeof *floats);
    for (size_t i = 0; i < count; i++) {
        floats[i] = (float)samples[i] / UINT16_MAX;
    }
    return floats;
}

static void *copy_converted_texels(const File *file, const Image *image) {
    const void *samples = file->bytes + sizeof(ConvertedHeader);
    if (image->is_float && !image->is_hdr) {
        return widen_16_bit_samples(samples, count_samples(image));
    }
    size_t size = file->size - sizeof(ConvertedHeader);
    return memcpy(memory_alloc(size, 1), samples, size);
}

// Returns null on failure. `decoded` gets the size that the decoder found.
static void *decode_with_stb(Stream *stream, const Image *image, Image *decoded) {
    static const stbi_io_callbacks CALLBACKS = {read_stream, skip_stream, is_stream_at_end};
    int *width = &decoded->width;
    int *height = &decoded->height;
    int channels;
    if (image->is_hdr) {
        return stbi_loadf_from_callbacks(&CALLBACKS, stream, width, height, &channels, 4);
    }
    if (!image->is_float) {
        return stbi_load_from_callbacks(&CALLBACKS, stream, width, height, &channels, 4);
    }
    uint16_t *samples =
        stbi_load_16_from_callbacks(&CALLBACKS, stream, width, height, &channels, 4);
    float *floats = samples ? widen_16_bit_samples(samples, count_samples(decoded)) : nullptr;
    free(samples);
    return floats;
}

bool image_decode(const File *file, Image *image, Diagnostics *errors) {
    if (image_is_converted(file)) {
        image->texels = copy_converted_texels(file, image);
        return true;
    }
    Stream stream = {file, image->is_hdr};
    Image decoded = {};
    void *texels = decode_with_stb(&stream, image, &decoded);
    if (!texels && stbi_failure_reason() && string_equals(stbi_failure_reason(), "outofmem")) {
        report_error(errors, (SourcePos){}, "limit", "there is not enough memory to decode \"%s\"",
                     file->name);
        return false;
    }
    if (!texels || stream.is_truncated || decoded.width != image->width ||
        decoded.height != image->height) {
        free(texels);
        return report_unreadable(file, errors);
    }
    image->texels = texels;
    return true;
}
