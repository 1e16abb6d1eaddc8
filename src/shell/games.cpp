#include "shell/games.h"

#include "blocks/page/blocks_descriptor.h"
#include "candy/page/candy_descriptor.h"
#include "mines/page/mines_descriptor.h"

namespace surefoot {

Games allGames() {
    return {mines::descriptor(), blocks::descriptor(), candy::descriptor()};
}

} // namespace surefoot
