# The tag must match base_os_version in project.yaml, which selects the image that runs the targets.
FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    libglib2.0-dev libjansson-dev pkg-config zlib1g-dev
# The image has CMake 3.29 in /usr/local/bin, which this replaces.
RUN pip3 install "cmake>=4.4"
COPY . $SRC/sluice
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/sluice
