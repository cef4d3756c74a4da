// The groups appear in the signatures of device functions. They never lie in memory that the host shares.
#pragma once

namespace cooperative_groups {
class thread_group {};
class thread_block {};
class grid_group {};
class cluster_group {};
class coalesced_group {};
template <unsigned int Size, class Parent = void> class thread_block_tile {};
}
