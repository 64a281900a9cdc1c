# The native libraries that a download may carry, as files of their own or linked into another.
# `files` are patterns for a name in lower case, without its leading "lib". A `notice` is a file in notices/.
- name: Python
  files: ["python3*"]
  licence: PSF-2.0
  source: https://github.com/python/cpython
  within: Python
- name: libffi
  files: ["ffi[.-]*", "_cffi_backend.*"]
  licence: MIT
  source: https://github.com/libffi/libffi
  notice: python-incorporated.txt
- name: Expat
  files: ["expat.*", "pyexpat.*"]
  licence: MIT
  source: https://github.com/libexpat/libexpat
  notice: python-incorporated.txt
- name: mpdecimal
  files: ["mpdec*", "_decimal.*"]
  licence: BSD-2-Clause
  source: https://www.bytereef.org/mpdecimal/
  notice: python-incorporated.txt
- name: zlib
  files: ["z.*", "zlib*.dll"]
  licence: Zlib
  source: https://zlib.net
  notice: python-incorporated.txt
- name: bzip2
  files: ["bz2.*", "_bz2.*"]
  licence: bzip2-1.0.6
  source: https://sourceware.org/bzip2/
  notice: bzip2.txt
- name: XZ Utils
  files: ["lzma[.-]*", "_lzma.*"]
  licence: 0BSD
  source: https://github.com/tukaani-project/xz
  within: pillow
- name: libuuid
  files: ["uuid.*"]
  licence: BSD-3-Clause
  source: https://github.com/util-linux/util-linux
  notice: libuuid.txt
- name: LibYAML
  files: ["_yaml.*"]
  licence: MIT
  source: https://github.com/yaml/libyaml
  notice: libyaml.txt
- name: Zstandard
  files: ["zstd[.-]*", "backend_c.*"]
  licence: BSD-3-Clause
  source: https://github.com/facebook/zstd
  notice: zstd.txt
- name: Microsoft Visual C++ runtime
  files: ["vcruntime140*", "msvcp140*"]
  licence: Microsoft's terms for its redistributable code
  source: https://visualstudio.microsoft.com/license-terms/
  notice: visual-c-runtime.txt
- name: OpenBLAS and LAPACK
  files: ["scipy_openblas*"]
  licence: BSD-3-Clause
  source: https://github.com/OpenMathLib/OpenBLAS
  within: numpy
- name: GCC's Fortran runtime
  files: ["gfortran*", "gcc_s*", "scipy_openblas*.dll"]
  licence: GPL-3.0-or-later WITH GCC-exception-3.1
  source: https://gcc.gnu.org
  within: numpy
- name: libquadmath
  files: ["quadmath*"]
  licence: LGPL-2.1-or-later
  source: https://gcc.gnu.org
  within: numpy
- name: SDL
  files: ["sdl2[.-]*"]
  licence: Zlib
  source: https://github.com/libsdl-org/SDL
  notice: sdl.txt
- name: SDL_image
  files: ["sdl2_image*"]
  licence: Zlib
  source: https://github.com/libsdl-org/SDL_image
  notice: sdl-image.txt
- name: SDL_mixer
  files: ["sdl2_mixer*"]
  licence: Zlib
  source: https://github.com/libsdl-org/SDL_mixer
  notice: sdl-mixer.txt
- name: SDL_ttf
  files: ["sdl2_ttf*"]
  licence: Zlib
  source: https://github.com/libsdl-org/SDL_ttf
  notice: sdl-ttf.txt
- name: FreeType
  files: ["freetype[.-]*", "sdl2_ttf.dll"]
  licence: FTL
  source: https://freetype.org
  within: pillow
- name: HarfBuzz
  files: ["harfbuzz[.-]*", "sdl2_ttf.dll"]
  licence: MIT-Modern-Variant
  source: https://github.com/harfbuzz/harfbuzz
  within: pillow
- name: Brotli
  files: ["brotli*"]
  licence: MIT
  source: https://github.com/google/brotli
  within: pillow
- name: libpng
  files: ["png16[.-]*"]
  licence: libpng-2.0
  source: https://github.com/pnggroup/libpng
  within: pillow
- name: libjpeg-turbo
  files: ["jpeg[.-]*"]
  licence: IJG
  source: https://github.com/libjpeg-turbo/libjpeg-turbo
  within: pillow
- name: LibTIFF
  files: ["tiff[.-]*"]
  licence: libtiff
  source: https://gitlab.com/libtiff/libtiff
  within: pillow
- name: libwebp
  files: ["webp*", "sharpyuv*"]
  licence: BSD-3-Clause
  source: https://github.com/webmproject/libwebp
  within: pillow
- name: OpenJPEG
  files: ["openjp2*"]
  licence: BSD-2-Clause
  source: https://github.com/uclouvain/openjpeg
  within: pillow
- name: libxcb and libXau
  files: ["xcb[.-]*", "xau[.-]*"]
  licence: MIT
  source: https://xcb.freedesktop.org
  within: pillow
- name: libsndfile
  files: ["sndfile[._-]*"]
  licence: LGPL-2.1-or-later
  source: https://github.com/libsndfile/libsndfile
  within: soundfile
- name: LAME
  files: ["sndfile_*"]
  licence: LGPL-2.0-or-later
  source: https://lame.sourceforge.io
  within: soundfile
- name: mpg123
  files: ["mpg123*", "sndfile_*"]
  licence: LGPL-2.1-only
  source: https://www.mpg123.de
  within: soundfile
- name: FLAC
  files: ["flac[.-]*", "sndfile_*"]
  licence: BSD-3-Clause
  source: https://github.com/xiph/flac
  notice: flac.txt
- name: Ogg and Vorbis
  files: ["ogg[.-]*", "vorbis*", "sndfile_*"]
  licence: BSD-3-Clause
  source: https://github.com/xiph/vorbis
  notice: ogg-vorbis.txt
- name: Opus
  files: ["opus[.-]*", "sndfile_*"]
  licence: BSD-3-Clause
  source: https://github.com/xiph/opus
  notice: opus.txt
- name: Opusfile
  files: ["opusfile*"]
  licence: BSD-3-Clause
  source: https://github.com/xiph/opusfile
  notice: opusfile.txt
- name: FluidSynth
  files: ["fluidsynth*"]
  licence: LGPL-2.1-or-later
  source: https://github.com/FluidSynth/fluidsynth
  within: pygame-ce
- name: WavPack
  files: ["wavpack*"]
  licence: BSD-3-Clause
  source: https://github.com/dbry/WavPack
  notice: wavpack.txt
- name: libxmp
  files: ["xmp[.-]*"]
  licence: MIT
  source: https://github.com/libxmp/libxmp
  notice: libxmp.txt
- name: Rust crates, as listed under pydantic_core
  files: ["_pydantic_core.*"]
  licence: MIT, Apache-2.0, Unicode-3.0 and others
  source: https://github.com/pydantic/pydantic
  notice: rust-crates.txt
