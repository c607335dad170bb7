// The headers that other headers include with one compiler, and not with another.
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>
#include <vector>
#if __cplusplus >= 201103L
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <tuple>
#endif
