# frozen_string_literal: true

# Lets ninix-aya and ninix-kagari run Kibun ghosts. This file and libkibun.so go side by side in ninix's ninix/dll/.

require 'fiddle'

module Kibun
  # The multi-instance exports of libkibun.so (include/kibun/shiori.h), taking and giving Ruby strings.
  class Library
    PATH = File.expand_path('libkibun.so', File.dirname(__FILE__))

    # ninix loads every adapter at start, so a missing or broken library must not raise.
    def self.open
      new(PATH)
    rescue Fiddle::DLError => e
      warn "Kibun ghosts are not listed, as libkibun.so cannot be loaded: #{e.message}"
      nil
    end

    def initialize(path)
      long = Fiddle::TYPE_LONG
      pointer = Fiddle::TYPE_VOIDP
      # Fiddle's default is RTLD_GLOBAL, which would offer our load and multi_load to the other engines' libraries.
      @handle = Fiddle::Handle.new(path, Fiddle::RTLD_NOW)
      @load = Fiddle::Function.new(@handle['kibun_load'], [pointer, long], long)
      @request = Fiddle::Function.new(@handle['kibun_request'], [long, pointer, pointer], pointer)
      @unload = Fiddle::Function.new(@handle['kibun_unload'], [long], Fiddle::TYPE_INT)
    end

    def load(folder)
      id = @load.call(hand_over(folder), folder.bytesize)
      id.zero? ? nil : id
    end

    def request(id, message)
      length = [message.bytesize].pack('l!')
      response = @request.call(id, hand_over(message), length)
      return nil if response.null?

      begin
        response.to_str(length.unpack1('l!'))
      ensure
        Fiddle.free(response.to_i)
      end
    end

    def unload(id)
      @unload.call(id)
    end

    private

    # The library frees what it is given. The spare byte keeps an empty string from asking malloc for nothing.
    def hand_over(text)
      block = Fiddle::Pointer.new(Fiddle.malloc(text.bytesize + 1))
      block[0, text.bytesize] = text
      block
    end
  end

  LIBRARY = Library.open

  # One ghost. The names and the return values are those that ninix expects of an adapter.
  class Shiori
    # The highest score wins a ghost. The best that ninix's own adapters give is 1000.
    SCORE = 2000

    def initialize(_dll_name)
      @id = nil
      @folder = nil
    end

    def find(master_folder, _dll_name)
      ini = ['kibun.ini', 'kibun-files/kibun.ini'].map { |name| File.join(master_folder, name) }.find { |path| File.file?(path) }
      LIBRARY && ini && !needs_windows?(master_folder, ini) ? SCORE : 0
    end

    def load(dir: nil)
      unload
      @folder = dir
      @id = LIBRARY&.load(dir) if dir
      @id ? 1 : 0
    end

    # ninix sends requests even after a failed load, and changes the encoding of the string that it gets back.
    def request(message)
      id = @id
      response = (id && LIBRARY&.request(id, message)) || String.new
      response.start_with?('SHIORI/3.0 204') && message.b.include?("\nID: homeurl\r") ? with_homeurl(response) : response
    end

    def unload
      id = @id
      @id = nil
      LIBRARY&.unload(id) if id
      1
    end

    private

    # SSP goes on to look in descript.txt, but ninix-aya asks only the SHIORI.
    def with_homeurl(response)
      address = File.binread(File.join(@folder.to_s, 'descript.txt'))[/^homeurl *, *([!-~]+)/in, 1]
      address ? "#{response.sub('204 No Content', '200 OK').chomp}Value: #{address}\r\n\r\n".b : response
    rescue SystemCallError
      response
    end

    # A base that is only a DLL cannot be run here. ninix's own Satori or YAYA then takes the ghost, as it did before.
    def needs_windows?(master_folder, ini)
      stem = File.binread(ini)[/^(?:\xEF\xBB\xBF)?\s*BASE\s*=\s*(.+)\.dll\s*$/in, 1]
      stem && !File.file?(File.join(master_folder.b, "#{stem.tr('\\', '/')}.so"))
    rescue SystemCallError
      false
    end
  end
end
