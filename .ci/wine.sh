# Windows Python under Wine, with the checkout installed in it. Scripts source this from the top of the checkout, and
# then call `windows_python`. All is kept in a cache folder, which the next run reuses and which may be deleted.

for tool in wine micromamba uv xvfb-run as ld objcopy objdump flock; do
  command -v $tool > /dev/null || { echo "$0 needs $tool: see docs/development.md" >&2; exit 2; }
done

wine_cache=${XDG_CACHE_HOME:-$HOME/.cache}/dungeon-studio-wine
python_home=$wine_cache/python
export LC_ALL=C.UTF-8  # Wine reads file names in the locale's encoding
export WINEPREFIX=$wine_cache/prefix WINEDEBUG=-all WINEPATH=Z:$python_home/Library/bin
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;ucrtbase,mscms=n,b"

# Python under Wine cannot start with a file as a standard stream, so it gets pipes. It does not get the lock, which
# the services of a crashed Wine would hold for ever.
windows_python() (
  exec 9>&- 8> >(exec cat 9>&-)
  copier=$!
  wine "$python_home/python.exe" "$@" < <(:) >&8 2>&8 8>&- &
  python=$!
  exec 8>&-
  # The copier gets a moment to finish, but no longer: a process that was left behind may hold its pipe open.
  trap 'kill -9 $python 2> /dev/null || true
    timeout 2 tail -s 0.1 --pid=$copier -f /dev/null || kill $copier' EXIT

  # A program can wait for ever on a server that has crashed. Signal 0 only asks whether the server is there.
  misses=0
  while sleep 1 && kill -0 $python 2> /dev/null; do
    wineserver -k0 2> /dev/null && misses=0 || misses=$((misses + 1))
    [ $misses -lt 10 ] || { echo "$0: Wine's server has died" >&2; exit 1; }
  done
  wait $python
)

install_from_conda() {
  micromamba create -qy -r "$wine_cache/mamba" --platform win-64 --override-channels -c conda-forge -p "$@"
}

# make_dll NAME: links a DLL in Wine's system folder from the exports on standard input. `zero` returns 0.
make_dll() {
  { echo EXPORTS; cat; } > "$1.def"
  printf '.globl zero\nzero: xor %%eax, %%eax\nret\n' | as -o zero.o
  objcopy -O pe-x86-64 zero.o zero.obj
  ld -m i386pep --shared -e 0 -o "$1.dll" zero.obj "$1.def"
  mv "$1.dll" "$WINEPREFIX/drive_c/windows/system32"
}

install_python() {
  install_from_conda "$python_home" python=3.11
  rm -rf "$python_home"/{lib,bin}  # Linux-style folders; `lib` beside `Lib` is ambiguous to Wine
  uv pip install -q --python-platform windows --python-version 3.11 --target "$python_home/Lib/site-packages" \
    pip -r "$wine_cache/requirements.txt"
}

# Wine 8 lacks three things that Windows has. They go into Wine's system folder, from which no bundle takes files.
make_wine_prefix() (
  system=$WINEPREFIX/drive_c/windows/system32
  mkdir "$wine_cache/dlls" && cd "$wine_cache/dlls"
  env -u DISPLAY wine winecfg -v win10 &> wine.log || { cat wine.log >&2; exit 1; }
  wineserver --wait

  # NumPy calls crealf in ucrtbase.
  cp --remove-destination "$python_home/ucrtbase.dll" "$system"

  # Qt calls ICU's converters by Windows' names, which have no version in them.
  install_from_conda "$PWD/icu" --no-deps icu=78
  cp icu/Library/bin/icu{uc,dt}78.dll "$system"
  objdump -p "$python_home/Lib/site-packages/PySide6/Qt6Core.dll" | grep -oiE '\bucnv_\w+' |
    sed 's/.*/& = icuuc78.&_78/' | make_dll icuuc

  # Qt finds no screen without WcsCreateIccProfile. These answer that there is no colour profile.
  printf '%s = zero\n' OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile |
    make_dll mscms
)

mkdir -p "$wine_cache"
exec 9> "$wine_cache.lock"
flock 9  # runs take turns, since each installs its own checkout
wineserver --kill 2> /dev/null || true  # the last run's Wine may linger, bound to a display that is gone

uv export -q --locked --no-hashes --no-emit-project --no-header --no-dev --extra test --group bundle \
  > "$wine_cache/requirements.txt"
wine_recipe=$(cat .ci/wine.sh "$wine_cache/requirements.txt" <(wine --version 2> /dev/null) | sha256sum)
if [ "$wine_recipe" != "$(cat "$wine_cache/recipe" 2> /dev/null)" ]; then
  echo "Setting up Windows Python in $wine_cache"
  rm -rf "$wine_cache"/{recipe,python,prefix,dlls}
  install_python
  make_wine_prefix
  echo "$wine_recipe" > "$wine_cache/recipe"
fi

# pip runs under Wine so that it makes the .exe files of our entry points.
uv build -q --clear --out-dir "$wine_cache/dist"
windows_python -m pip install -q --no-index --no-deps --force-reinstall --no-warn-script-location \
  "Z:$(echo "$wine_cache"/dist/*.whl)"
