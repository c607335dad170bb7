// Stands in for GCC's header of this name where the compiler has none, as on a Mac.
#include "../implied.h"
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <complex>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <valarray>
#if __cplusplus >= 201103L
#include <chrono>
#include <random>
#include <unordered_map>
#include <unordered_set>
#endif
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <ranges>
#include <span>
#endif
