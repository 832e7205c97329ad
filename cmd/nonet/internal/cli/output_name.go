package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// compressors holds the extensions that have an output compressed. Their
// constructors fail only on a wrong option.
var compressors = map[string]func(io.Writer) io.WriteCloser{
	".gz": func(out io.Writer) io.WriteCloser {
		w, _ := gzip.NewWriterLevel(out, gzip.BestSpeed)
		return w
	},
	".zst": func(out io.Writer) io.WriteCloser {
		w, _ := zstd.NewWriter(out, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithZeroFrames(true))
		return w
	},
}

// unwrittenForms lists the extensions that promise something other than text.
var unwrittenForms = []struct{ extensions, instead string }{
	{
		".xlsx .xlsm .xlsb .xls .xltx .xlt .ods .fods .numbers",
		"write a .csv file with --format csv, which a spreadsheet opens",
	},
	{
		".parquet .parq .pq .arrow .arrows .feather .ipc .orc .avro .lance .h5 .hdf .hdf5 .nc .npy .npz .pkl .pickle .pt .pth " +
			".safetensors .tfrecord .mat .rds .rdata .rda .dta .sav .sas7bdat .msgpack .cbor .bson " +
			".db .db3 .sqlite .sqlite3 .duckdb .mdb .accdb .dbf",
		"write a .csv file with --format csv, or a .jsonl file with --format json, and load that",
	},
	{
		".zip .7z .rar .tar .tgz .tzst .tbz .tbz2 .txz .cab .cpio .bz .bz2 .xz .lz .lz4 .lzma .lzo .br .sz .snappy .z .gzip .zstd .gz .zst",
		"to compress, end the name in one .gz or .zst, as in out.txt.gz",
	},
	{
		".pdf .svg .svgz .png .jpg .jpeg .gif .webp .bmp .tif .tiff .avif .heic .jxl .ico .emf .wmf .eps .ps " +
			".doc .docx .odt .rtf .pages .ppt .pptx .odp .epub",
		"'nonet print' makes a .pdf, an .svg or a .png",
	},
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// contentExtension returns the extension of what a file holds once decompressed.
func contentExtension(path string) string {
	if compressors[extensionOf(path)] != nil {
		path = strings.TrimSuffix(path, filepath.Ext(path))
	}
	return extensionOf(path)
}

func isDrawn(extension string) bool {
	return slices.Contains([]string{".pdf", ".svg", ".png"}, extension)
}

// checkOutputName refuses a name that would belie the file's content, given
// whether the command is print.
func checkOutputName(path string, draws bool) error {
	extension := contentExtension(path)
	if draws && isDrawn(extension) {
		return nil
	}
	for _, form := range unwrittenForms {
		if !slices.Contains(strings.Fields(form.extensions), extension) {
			continue
		}
		if draws {
			form.instead = "name it .pdf, .svg or .png"
		}
		return fmt.Errorf("cannot make a %s file: %s", extension, form.instead)
	}
	return nil
}
