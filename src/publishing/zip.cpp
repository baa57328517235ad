// zlib compresses and sums. Debian has no library of zip's own records for MinGW, so these follow PKWARE's APPNOTE 4.3.
#include "publishing/zip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <cstdint>
#include <new>

#include "text/charset.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

const Bytef* zlib_bytes(std::string_view bytes) {
    return static_cast<const Bytef*>(static_cast<const void*>(bytes.data()));
}

std::string deflated(std::string_view bytes) {
    z_stream stream{};
    constexpr int memory_level = 8;
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, memory_level, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string result(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = zlib_bytes(bytes);
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = static_cast<Bytef*>(static_cast<void*>(result.data()));
    stream.avail_out = static_cast<uInt>(result.size());
    // With the room that deflateBound asks for, one call finishes.
    deflate(&stream, Z_FINISH);
    result.resize(stream.total_out);
    deflateEnd(&stream);
    return result;
}

template <int size>
std::string little_endian(std::uint64_t number) {
    std::string bytes;
    for (int index = 0; index < size; ++index) bytes += static_cast<char>(number >> (8 * index));
    return bytes;
}

constexpr auto zip16 = little_endian<2>;
constexpr auto zip32 = little_endian<4>;

}  // namespace

std::string zip_archive(const FileSet& files) {
    constexpr std::size_t most_files = 0xFFFE;
    constexpr unsigned version = 20;
    constexpr unsigned utf8_name = 1U << 11U;
    // Noon on 2000-01-01. The format's own first day falls before its range in some time zones.
    constexpr std::uint32_t moment = (20U << 9U | 1U << 5U | 1U) << 16U | 12U << 11U;
    // Made on Unix, as rw-r--r--. Info-ZIP would read a name that was made on DOS in a DOS code page, whatever its
    // flag.
    constexpr unsigned made_by = 3U << 8U | version;
    constexpr std::uint32_t attributes = 0100644U << 16U;
    if (files.size() > most_files)
        throw Failure({"ファイルが多すぎます。.nar に入るのは {0} 個までです。", "A .nar can hold only {0} files."},
                      {std::to_string(most_files)});

    std::string archive;
    std::string directory;
    for (const auto& [name, bytes] : files) {
        const std::string packed = deflated(bytes);
        const bool shrinks = packed.size() < bytes.size();
        const std::string& data = shrinks ? packed : bytes;
        const std::string fields = zip16(version) + zip16(is_ascii(name) ? 0 : utf8_name) +
                                   zip16(shrinks ? Z_DEFLATED : 0) + zip32(moment) +
                                   zip32(crc32_z(0, zlib_bytes(bytes), bytes.size())) + zip32(data.size()) +
                                   zip32(bytes.size()) + zip16(name.size()) + zip16(0);
        // The comment's length, the disk and the inner attributes are all 0.
        directory.append("PK\1\2").append(zip16(made_by)).append(fields).append(6, '\0');
        directory.append(zip32(attributes)).append(zip32(archive.size())).append(name);
        archive.append("PK\3\4").append(fields).append(name).append(data);
    }
    const std::string end = "PK\5\6" + zip32(0) + zip16(files.size()) + zip16(files.size()) + zip32(directory.size()) +
                            zip32(archive.size()) + zip16(0);
    archive.append(directory).append(end);
    return archive;
}

}  // namespace kibun
