// Any bytes, as a Netpbm picture: refused, or a picture that survives being saved again.
#include "io/netpbm.hpp"

#include "fuzz.hpp"

void try_input(std::string_view bytes) {
    std::optional<Image> image;
    try {
        image = decode_netpbm(bytes, "input");
    } catch (const BadInput&) {
        return;
    }
    require(image->pixels.size() <= 8 * bytes.size());  // a header alone cannot claim memory
    require(decode_netpbm(encode_ppm(*image), "copy").pixels == image->pixels);
}
